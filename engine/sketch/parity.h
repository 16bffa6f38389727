/* Checksums are sums modulo 2, about which SAT solvers reason very slowly. */
#pragma once

#include "sketch/prover.h"

/* Whether, with the fixed holes filled from a solution that fits every row, each assertion either
 * mentions only holes, or only columns, or equates sums of bits modulo 2. Such an equation reads
 * f(holes) = g(columns). The solution shows that g is the same in every row, so all rows say the
 * same. */
bool parity_makes_rows_alike(Prover *prover, const Filling *solution, const bool *fixed);
