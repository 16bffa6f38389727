/* What has become of one example in the course of a run. The state is a step of the log. */
#pragma once

#include "repsel.h"

/* Whether it is chosen, since when and why, in a sentence or two. */
char *biography_tell(const RepselState *state, const GPtrArray *log, int example);

/* The probability of its right output at each step up to the state's or, if it is chosen, up to
 * the step before that; NAN where it had none. Free with g_free. */
float *biography_probabilities(const RepselState *state, const GPtrArray *log, int example,
                               int *n_steps);
