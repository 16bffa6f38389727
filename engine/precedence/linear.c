#include "precedence/linear.h"

#include <math.h>

#include "precedence/pairs.h"

static constexpr double lasso = 0.001;
static constexpr double ridge = 0.001;
static constexpr double rate = 8;

static double raw_feature(const RepselSymbol *symbol, int feature)
{
    return log1p((int[]){symbol->arity, symbol->frequency, symbol->unit_frequency}[feature]);
}

float *linear_features(const RepselProblem *problem)
{
    int count = problem->n_symbols;
    float *features = g_new0(float, (size_t)count *LINEAR_COEFFICIENTS + 1);
    for (int f = 0; f < LINEAR_FEATURES; f++) {
        double mean = 0, variance = 0;
        for (int s = 0; s < count; s++)
            mean += raw_feature(&problem->symbols[s], f) / count;
        for (int s = 0; s < count; s++)
            variance += pow(raw_feature(&problem->symbols[s], f) - mean, 2) / count;
        /* The root of the count serves as it does in the network. */
        for (int s = 0; s < count && variance > 1e-12; s++)
            features[s * LINEAR_COEFFICIENTS + problem->symbols[s].is_predicate * LINEAR_FEATURES +
                     f] =
                (float)((raw_feature(&problem->symbols[s], f) - mean) * sqrt(count / variance));
    }
    return features;
}

void linear_costs(const float *coefficients, const float *features, int n_symbols, float *costs)
{
    for (int s = 0; s < n_symbols; s++) {
        costs[s] = 0;
        for (int c = 0; c < LINEAR_COEFFICIENTS; c++)
            costs[s] += coefficients[c] * features[s * LINEAR_COEFFICIENTS + c];
    }
}

double linear_loss(const GPtrArray *drills, const float *coefficients, double *gradient)
{
    double loss = 0;
    for (guint k = 0; k < drills->len; k++) {
        const LinearDrill *drill = drills->pdata[k];
        int count = g_array_index(drill->samples, Sample, 0).n_symbols;
        g_autofree float *costs = g_new(float, count), *by_cost = g_new(float, count);
        linear_costs(coefficients, drill->features, count, costs);
        loss += pairs_loss(drill->samples, costs, by_cost) / drills->len;
        for (int at = 0; at < count * LINEAR_COEFFICIENTS; at++)
            gradient[at % LINEAR_COEFFICIENTS] +=
                (double)by_cost[at / LINEAR_COEFFICIENTS] * drill->features[at] / drills->len;
    }
    return drills->len ? loss : NAN;
}

/* Proximal gradient descent, which leaves a useless coefficient at exactly zero. */
Weights *linear_fit(const GPtrArray *drills, int steps)
{
    Weights *weights = weights_new();
    weights_add(weights, "coefficients", (TensorShape){{2, LINEAR_FEATURES}});
    for (int step = 0; step < steps; step++) {
        double gradient[LINEAR_COEFFICIENTS] = {};
        linear_loss(drills, weights->values, gradient);
        for (int c = 0; c < LINEAR_COEFFICIENTS; c++) {
            double moved = weights->values[c] - rate * (gradient[c] + ridge * weights->values[c]);
            double shrunk = fabs(moved) - rate * lasso;
            weights->values[c] = shrunk > 0 ? (float)copysign(shrunk, moved) : 0;
        }
    }
    return weights;
}
