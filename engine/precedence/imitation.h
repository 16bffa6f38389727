/* One network learns the mean costs of several. Each of those has luck of its own in its costs,
 * which the mean evens out, and the one is as quick to ask as any of them. */
#pragma once

#include "repsel.h"

float *imitation_target(RepselRecommender *const *teachers, int count,
                        const RepselProblem *problem);

/* Half the variance of the costs' errors, since to shift all costs changes no order, over that of
 * the target. Writes its gradient by the costs to `by_cost`. */
double imitation_loss(const float *target, const float *costs, int n_symbols, float *by_cost);
