% The example from Bartek and Suda's slides. The precedence decides which way a = b rewrites.

cnf(equal, axiom, a = b).
cnf(goal, negated_conjecture, f(a,b) != f(b,b)).
