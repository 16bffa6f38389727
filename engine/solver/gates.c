#include "solver/gates.h"

/* The disjunction of the literals, each times the sign. */
static Lit disjunction(Solver *solver, const Lit *lits, int count, int sign)
{
    g_autofree Lit *open = g_new(Lit, count + 1);
    int n_open = 0;
    for (int k = 0; k < count; k++) {
        if (sign * lits[k] == LIT_TRUE)
            return LIT_TRUE;
        if (sign * lits[k] != LIT_FALSE)
            open[n_open++] = sign * lits[k];
    }
    if (n_open <= 1)
        return n_open ? open[0] : LIT_FALSE;
    Lit any = sign * solver_fresh(solver);
    for (int k = 0; k < n_open; k++)
        CLAUSE(solver, -open[k], any);
    open[n_open] = -any;
    solver_add(solver, open, n_open + 1);
    return any;
}

Lit gate_all(Solver *solver, const Lit *lits, int count)
{
    return -disjunction(solver, lits, count, -1);
}

Lit gate_any(Solver *solver, const Lit *lits, int count)
{
    return disjunction(solver, lits, count, 1);
}
