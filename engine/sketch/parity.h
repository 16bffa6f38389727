/* Checksums are sums modulo 2, about which SAT solvers reason very slowly. */
#pragma once

#include "sketch/circuit.h"
#include "sketch/problem.h"

/* Whether each output of the circuit is a sum f(holes) + g(columns), once the holes that `fixed`
 * marks have the solution's values. As the solution fits every row, each g is then the same in all
 * of them, so that any row implies the rest. */
bool parity_makes_rows_alike(const Circuit *circuit, const Problem *problem,
                             const Filling *solution, const bool *fixed);
