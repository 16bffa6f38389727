/* The elastic-net baseline: a symbol's cost is a weighted sum of its arity, its frequency and its
 * frequency in unit clauses, each standardized within its problem. */
#pragma once

#include "nn/weights.h"
#include "repsel.h"

enum {
    LINEAR_FEATURES = 3,
    LINEAR_COEFFICIENTS = 2 * LINEAR_FEATURES
}; /* functions', predicates' */

/* LINEAR_COEFFICIENTS numbers for each symbol. */
float *linear_features(const RepselProblem *problem);
void linear_costs(const float *coefficients, const float *features, int n_symbols, float *costs);

typedef struct {
    float *features;
    GArray *samples;
} LinearDrill;

/* The mean loss on LinearDrills; NAN if there are none. Adds its gradient to `gradient`. */
double linear_loss(const GPtrArray *drills, const float *coefficients, double *gradient);
/* Weights with the tensor "coefficients". */
Weights *linear_fit(const GPtrArray *drills, int steps);
