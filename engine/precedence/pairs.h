/* How well costs explain the attempts on one problem: the better of two should cost less. */
#pragma once

#include "precedence/samples.h"

/* The weighted mean of -log sigmoid(cost of the worse - cost of the better). Writes its gradient by
 * the symbols' costs to `by_cost`, unless that is NULL. */
double pairs_loss(const GArray *samples, const float *costs, float *by_cost);

/* The share of pairs of random precedences that the costs put in order, a tie of costs counting
 * half; NAN if the attempts do not differ. */
double pairs_accuracy(const GArray *samples, const float *costs);
