% Sets, defined by their members. De Morgan's law: what is in neither is outside the union.

fof(subset, axiom, ![A,B]: (subset(A,B) <=> ![X]: (in(X,A) => in(X,B)))).
fof(same, axiom, ![A,B]: (same(A,B) <=> (subset(A,B) & subset(B,A)))).
fof(union, axiom, ![X,A,B]: (in(X,union(A,B)) <=> (in(X,A) | in(X,B)))).
fof(meet, axiom, ![X,A,B]: (in(X,meet(A,B)) <=> (in(X,A) & in(X,B)))).
fof(minus, axiom, ![X,A,B]: (in(X,minus(A,B)) <=> (in(X,A) & ~in(X,B)))).
fof(goal, conjecture, ![A,B,C]: same(minus(C,union(A,B)), meet(minus(C,A),minus(C,B)))).
