/* The part of a RepselProblem that is the library's own. */
#pragma once

#include "precedence/cnf.h"

static inline const Cnf *problem_cnf(const RepselProblem *problem)
{
    return problem->data;
}

static inline bool symbol_is_number(const RepselSymbol *symbol)
{
    return g_ascii_isdigit(symbol->name[0]) || symbol->name[0] == '-' || symbol->name[0] == '+';
}

/* Fills in each symbol's counts. */
void count_symbols(Cnf *cnf);
