#pragma once

#include "drawing/space.h"

/* Estimates, for each pixel, the share of the space's programs that ink it, among those that agree
 * with the picture at the given pixels: the paper's anticipation probability. `start` must be one
 * of them, and only programs that `moves` small changes can reach from it are counted. */
void posterior_estimate(const Space *space, const Drawing *start, const RepselPicture *picture,
                        const int *pixels, int count, int moves, GRand *random, float *p_ink);
