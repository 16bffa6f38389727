% A group, with conjugates and commutators. The goal is the commutator of a product.

cnf(identity, axiom, mul(one,X) = X).
cnf(inverse, axiom, mul(inv(X),X) = one).
cnf(associative, axiom, mul(mul(X,Y),Z) = mul(X,mul(Y,Z))).
cnf(conjugate, axiom, conj(X,Y) = mul(inv(Y),mul(X,Y))).
cnf(commutator, axiom, comm(X,Y) = mul(inv(X),conj(X,Y))).
cnf(goal, negated_conjecture, comm(mul(a,b),c) != mul(conj(comm(a,c),b),comm(b,c))).
