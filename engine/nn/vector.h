/* The loops over floats that BLAS has no call for, or that are too short to pay for one. */
#pragma once

#include <math.h>
#include <stddef.h>

#include "vectorized.h"

/* to += from */
void vector_add(float *restrict to, const float *restrict from, size_t count);
/* Adds `bias` to each row, then clamps below at `floor`: 0 for a ReLU, -INFINITY for none. */
void vector_activate(float *restrict rows, const float *restrict bias, size_t n_rows, size_t width,
                     float floor);
/* Carries a gradient back through a ReLU whose outputs were `activations`. */
void vector_relu_backward(float *restrict gradient, const float *restrict activations,
                          size_t count);

static inline float sigmoid(float logit)
{
    return 1 / (1 + expf(-logit));
}

/* Cross-entropy, in nats, of sigmoid(logit) against a target in 0..1. Its derivative by the logit
 * is sigmoid(logit) - target. */
static inline float cross_entropy(float logit, float target)
{
    return fmaxf(logit, 0) - logit * target + log1pf(expf(-fabsf(logit)));
}
