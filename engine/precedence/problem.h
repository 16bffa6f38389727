/* The part of a RepselProblem that is the library's own. */
#pragma once

#include "precedence/cnf.h"

static inline const Cnf *problem_cnf(const RepselProblem *problem)
{
    return problem->data;
}

/* Fills in each symbol's counts. */
void count_symbols(Cnf *cnf);
