/* Rules out loops, by proof and from the chosen pixels alone, far sooner than a solver could. */
#pragma once

#include "drawing/hints.h"

/* Guesses, among which are the loops of every program that fits the chosen pixels, or of one that
 * draws the same. NULL if there would be more than `most`, or the budget says stop. */
GArray *sieve_loops(const RepselPicture *picture, const Space *space, const bool *chosen, int most,
                    const Budget *budget);
