% What two equivalence relations have in common is an equivalence relation.

fof(symmetric, axiom, ![R]: (symmetric(R) <=> ![X,Y]: (holds(R,X,Y) => holds(R,Y,X)))).
fof(transitive, axiom,
    ![R]: (transitive(R) <=> ![X,Y,Z]: ((holds(R,X,Y) & holds(R,Y,Z)) => holds(R,X,Z)))).
fof(reflexive, axiom, ![R]: (reflexive(R) <=> ![X]: holds(R,X,X))).
fof(equivalence, axiom, ![R]: (equivalence(R) <=> (reflexive(R) & symmetric(R) & transitive(R)))).
fof(both, axiom, ![R,S,X,Y]: (holds(both(R,S),X,Y) <=> (holds(R,X,Y) & holds(S,X,Y)))).
fof(goal, conjecture, ![R,S]: ((equivalence(R) & equivalence(S)) => equivalence(both(R,S)))).
