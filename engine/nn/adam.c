#include "nn/adam.h"

#include <math.h>

#include "vectorized.h"

static constexpr float mean_decay = 0.9F;
static constexpr float variance_decay = 0.999F;
static constexpr float epsilon = 1e-8F;

struct Adam {
    size_t count;
    int steps;
    float *mean, *variance;
};

Adam *adam_new(size_t count)
{
    Adam *adam = g_new(Adam, 1);
    *adam = (Adam){count, 0, g_new0(float, count), g_new0(float, count)};
    return adam;
}

void adam_free(Adam *adam)
{
    g_free(adam->mean);
    g_free(adam->variance);
    g_free(adam);
}

VECTORIZED void adam_step(Adam *adam, float *values, const float *gradient, double rate)
{
    float steps = (float)++adam->steps;
    float scale =
        (float)rate * sqrtf(1 - powf(variance_decay, steps)) / (1 - powf(mean_decay, steps));
#pragma omp simd
    for (size_t k = 0; k < adam->count; k++) {
        adam->mean[k] += (1 - mean_decay) * (gradient[k] - adam->mean[k]);
        adam->variance[k] += (1 - variance_decay) * (gradient[k] * gradient[k] - adam->variance[k]);
        values[k] -= scale * adam->mean[k] / (sqrtf(adam->variance[k]) + epsilon);
    }
}
