/* Checksums are sums modulo 2, about which SAT solvers reason very slowly. */
#pragma once

#include "sketch/prover.h"

/* Whether the term comes down to equations f(holes) = g(columns), one for each bit, when its sums
 * modulo 2 are sorted out. If some program fits every row, each g is then the same in all of them,
 * so that any row implies the rest. */
bool parity_makes_rows_alike(Prover *prover, Z3_ast holds);
