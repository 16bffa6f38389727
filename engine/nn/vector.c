#include "nn/vector.h"

VECTORIZED void vector_add(float *restrict to, const float *restrict from, size_t count)
{
    for (size_t k = 0; k < count; k++)
        to[k] += from[k];
}

VECTORIZED void vector_activate(float *restrict rows, const float *restrict bias, size_t n_rows,
                                size_t width, float floor)
{
    for (size_t row = 0; row < n_rows; row++, rows += width)
        for (size_t k = 0; k < width; k++) {
            float value = rows[k] + bias[k];
            rows[k] = value > floor ? value : floor;
        }
}

VECTORIZED void vector_relu_backward(float *restrict gradient, const float *restrict activations,
                                     size_t count)
{
    for (size_t k = 0; k < count; k++)
        gradient[k] = activations[k] > 0 ? gradient[k] : 0;
}
