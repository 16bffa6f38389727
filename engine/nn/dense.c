#include "nn/dense.h"

#include <glib.h>
#include <string.h>

#include "nn/vector.h"

enum { ROWS = 4 };

/* A matrix, or with its steps swapped, the transpose. */
typedef struct {
    const float *values;
    size_t down, across;
} Strided;

typedef struct {
    Strided left;       /* n by depth */
    const float *right; /* depth by width */
    int n, depth;
    size_t width;
} Factors;

/* Some columns of the product, a few rows at a time in registers. */
UNROLLED void multiply_block(Factors factors, size_t column, size_t block, float *restrict product)
{
    const float *restrict right = factors.right + column;
    for (int top = 0; top < factors.n; top += ROWS) {
        float sums[ROWS][DENSE_BLOCK] = {};
        const float *rows[ROWS];
        for (int r = 0; r < ROWS; r++)
            rows[r] = factors.left.values + MIN(top + r, factors.n - 1) * factors.left.down;
        for (int k = 0; k < factors.depth; k++)
            for (int r = 0; r < ROWS; r++) {
                float factor = rows[r][k * factors.left.across];
#pragma omp simd
                for (size_t c = 0; c < block; c++)
                    sums[r][c] += factor * right[k * factors.width + c];
            }
        for (int r = 0; r < MIN(ROWS, factors.n - top); r++)
            for (size_t c = 0; c < block; c++)
                product[(top + r) * factors.width + column + c] += sums[r][c];
    }
}

/* product += left * right */
VECTORIZED static void multiply(Strided left, const float *right, int n, int depth, size_t width,
                                float *product)
{
    Factors factors = {left, right, n, depth, width};
    size_t column = 0;
    /* In narrower registers, the sums of a whole block would not fit. */
    for (; HAS_WIDEST_VECTORS && column + DENSE_BLOCK <= width; column += DENSE_BLOCK)
        multiply_block(factors, column, DENSE_BLOCK, product);
    for (; column + DENSE_BLOCK / 2 <= width; column += DENSE_BLOCK / 2)
        multiply_block(factors, column, DENSE_BLOCK / 2, product);
    for (; column < width; column++)
        multiply_block(factors, column, 1, product);
}

void dense_multiply(Dense layer, const float *input, int n_rows, float *output)
{
    size_t width = layer.outputs;
    memset(output, 0, n_rows * width * sizeof(float));
    multiply((Strided){input, layer.inputs, 1}, layer.values, n_rows, layer.inputs, width, output);
}

void dense_forward(Dense layer, const float *input, int n_rows, float floor, float *output)
{
    size_t width = layer.outputs;
    dense_multiply(layer, input, n_rows, output);
    vector_activate(output, layer.values + layer.inputs * width, n_rows, width, floor);
}

void dense_backward(Dense layer, const float *input, const float *by_output, int n_rows,
                    float *by_values, float *by_input)
{
    enum { STRIP = 128 }; /* rows that stay in the cache */
    size_t inputs = layer.inputs, outputs = layer.outputs;
    for (int top = 0; top < n_rows; top += STRIP)
        multiply((Strided){input + top * inputs, 1, inputs}, by_output + top * outputs,
                 layer.inputs, MIN(STRIP, n_rows - top), outputs, by_values);
    multiply((Strided){&(float){1}, 0, 0}, by_output, 1, n_rows, outputs,
             by_values + inputs * outputs);
    if (!by_input)
        return;
    g_autofree float *transpose = g_new(float, inputs *outputs);
    for (size_t i = 0; i < inputs; i++)
        for (size_t o = 0; o < outputs; o++)
            transpose[o * inputs + i] = layer.values[i * outputs + o];
    memset(by_input, 0, n_rows * inputs * sizeof(float));
    multiply((Strided){by_output, outputs, 1}, transpose, n_rows, layer.outputs, inputs, by_input);
}

VECTORIZED void normalize_rows(float *rows, int n_rows, int width, float *scales)
{
    for (int r = 0; r < n_rows; r++, rows += width) {
        float sum = 0, squares = 0;
#pragma omp simd reduction(+ : sum, squares)
        for (int k = 0; k < width; k++) {
            sum += rows[k];
            squares += rows[k] * rows[k];
        }
        float mean = sum / (float)width, variance = squares / (float)width - mean * mean;
        float scale = scales[r] = 1 / sqrtf(MAX(variance, 0) + 1e-4F);
        for (int k = 0; k < width; k++)
            rows[k] = (rows[k] - mean) * scale;
    }
}

VECTORIZED void normalize_rows_backward(const float *rows, const float *scales, int n_rows,
                                        int width, float *gradient)
{
    for (int r = 0; r < n_rows; r++, rows += width, gradient += width) {
        float sum = 0, along = 0, scale = scales[r];
#pragma omp simd reduction(+ : sum, along)
        for (int k = 0; k < width; k++) {
            sum += gradient[k];
            along += gradient[k] * rows[k];
        }
        sum /= (float)width;
        along /= (float)width;
        for (int k = 0; k < width; k++)
            gradient[k] = scale * (gradient[k] - sum - rows[k] * along);
    }
}
