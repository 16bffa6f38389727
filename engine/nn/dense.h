/* A dense layer for many short rows, as in a graph network or after a pick. BLAS spends more on
 * packing such matrices than on multiplying them, and its result for a row depends on the row's
 * place. */
#pragma once

#include <stddef.h>

enum { DENSE_BLOCK = 32 };

/* `values` has a row of `outputs` weights for each input, and then a row of biases. It is fastest
 * if the outputs are a multiple of DENSE_BLOCK. */
typedef struct {
    const float *values;
    int inputs, outputs;
} Dense;

/* The product alone, with no bias. */
void dense_multiply(Dense layer, const float *input, int n_rows, float *output);
/* Clamps the output below at `floor`: 0 for a ReLU, -INFINITY for none. */
void dense_forward(Dense layer, const float *input, int n_rows, float floor, float *output);
/* Adds the loss's gradient by the layer's values to `by_values`, and writes that by the input to
 * `by_input`, if this is not NULL. */
void dense_backward(Dense layer, const float *input, const float *by_output, int n_rows,
                    float *by_values, float *by_input);

/* Gives each row a mean of 0 and a variance of 1, and notes what it was multiplied by. */
void normalize_rows(float *rows, int n_rows, int width, float *scales);
/* Turns a gradient by those rows into one by the rows as they were before. */
void normalize_rows_backward(const float *rows, const float *scales, int n_rows, int width,
                             float *gradient);
