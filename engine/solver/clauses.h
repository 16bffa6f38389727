/* Synthesis and proof for any domain that can put its space into clauses. */
#pragma once

#include "domain.h"
#include "solver/solver.h"

typedef struct Clauses Clauses;
struct Clauses {
    Solver *solver;
    /* A literal that is true exactly when the program gets the example right. It is asked for at
     * most once an example. */
    Lit (*right)(Clauses *self, int example);
    /* The program in the solver's current assignment. */
    void *(*decode)(Clauses *self);
    /* Frees the solver too. */
    void (*free)(Clauses *self);
};

/* Both take over the clauses. `scope` is copied. */
Synthesizer *clause_synthesizer_new(Clauses *clauses);
Checker *clause_checker_new(Clauses *clauses, int n_examples, const char *scope);
