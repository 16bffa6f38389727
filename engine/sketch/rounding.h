/* Z3's Reals lie a hair from some boundary, so their fractions are long: hard to read, and too
 * large for the evaluator's machine words. */
#pragma once

#include "sketch/prover.h"

/* Moves the Real holes to short decimals nearby, if it finds some with which the program still fits
 * the prover's rows and meets the goal. */
void round_reals(Prover *prover, Goal goal, Filling **program);
