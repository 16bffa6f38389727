/* Literals that stand for others together. A gate that constants settle takes no variable. */
#pragma once

#include "solver/solver.h"

/* True exactly when all of the literals are. */
Lit gate_all(Solver *solver, const Lit *lits, int count);
#define ALL_OF(solver, ...) \
    gate_all(solver, (const Lit[]){__VA_ARGS__}, G_N_ELEMENTS(((const Lit[]){__VA_ARGS__})))

/* True exactly when one of them is. */
Lit gate_any(Solver *solver, const Lit *lits, int count);
