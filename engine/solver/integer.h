/* Small integers in the order encoding: one literal for each "at least v". Comparisons with a
 * constant are then single literals, and unit propagation moves bounds through sums. */
#pragma once

#include "solver/solver.h"

typedef struct {
    int low, high;
    Lit first; /* "at least low + 1"; the rest follow in order */
} Integer;

Integer integer_new(Solver *solver, int low, int high);

static inline Integer integer_constant(int value)
{
    return (Integer){value, value, 0};
}

static inline Lit at_least(Integer n, int value)
{
    return value <= n.low ? LIT_TRUE : value > n.high ? LIT_FALSE : n.first + value - n.low - 1;
}

static inline Lit at_most(Integer n, int value)
{
    return -at_least(n, value + 1);
}

/* a + b, which may stop at `cap`. That saves the clauses for values that nothing tells apart.
 * Adding a constant `b` takes no clause at all. */
Integer integer_sum(Solver *solver, Integer a, Integer b, int cap);

/* Requires a <= b + slack. */
void integer_require_at_most(Solver *solver, Integer a, Integer b, int slack);

int integer_value(const Solver *solver, Integer n);
