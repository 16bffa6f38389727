#include "nn/weights.h"

#include <math.h>
#include <string.h>

#include "error.h"

static int compare_names(gconstpointer a, gconstpointer b, gpointer)
{
    return strcmp(a, b);
}

Weights *weights_new(void)
{
    Weights *weights = g_new0(Weights, 1);
    weights->tensors = g_array_new(FALSE, FALSE, sizeof(Tensor));
    weights->notes = g_tree_new_full(compare_names, NULL, g_free, g_free);
    return weights;
}

void weights_free(Weights *weights)
{
    for (guint k = 0; k < weights->tensors->len; k++)
        g_free(g_array_index(weights->tensors, Tensor, k).name);
    g_array_unref(weights->tensors);
    g_tree_unref(weights->notes);
    g_free(weights->values);
    g_free(weights);
}

int tensor_rank(TensorShape shape)
{
    int rank = 0;
    while (rank < TENSOR_MAX_RANK && shape.size[rank])
        rank++;
    return rank;
}

const Tensor *weights_add(Weights *weights, const char *name, TensorShape shape)
{
    Tensor tensor = {g_strdup(name), shape, weights->count, 1};
    for (int d = 0; d < tensor_rank(shape); d++)
        tensor.count *= shape.size[d];
    weights->count += tensor.count;
    weights->values = g_renew(float, weights->values, weights->count);
    memset(weights->values + tensor.offset, 0, tensor.count * sizeof(float));
    g_array_append_val(weights->tensors, tensor);
    return &g_array_index(weights->tensors, Tensor, weights->tensors->len - 1);
}

void weights_randomize(Weights *weights, const Tensor *tensor, double deviation, GRand *random)
{
    double bound = deviation * sqrt(3);
    for (size_t k = 0; k < tensor->count; k++)
        weights->values[tensor->offset + k] = (float)g_rand_double_range(random, -bound, bound);
}

const Tensor *weights_find(const Weights *weights, const char *name)
{
    for (guint k = 0; k < weights->tensors->len; k++)
        if (g_str_equal(g_array_index(weights->tensors, Tensor, k).name, name))
            return &g_array_index(weights->tensors, Tensor, k);
    return NULL;
}

const Tensor *weights_expect(const Weights *weights, const char *name, TensorShape shape,
                             GError **error)
{
    const Tensor *tensor = weights_find(weights, name);
    if (!tensor)
        return fail_null(error, REPSEL_ERROR_INPUT, "not this domain's network: no tensor '%s'",
                         name);
    bool fits = tensor_rank(tensor->shape) == tensor_rank(shape);
    for (int d = 0; d < TENSOR_MAX_RANK; d++)
        fits = fits && (shape.size[d] < 0 || shape.size[d] == tensor->shape.size[d]);
    if (!fits)
        return fail_null(error, REPSEL_ERROR_INPUT, "tensor '%s' has the wrong shape", name);
    return tensor;
}

void weights_note(Weights *weights, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_tree_insert(weights->notes, g_strdup(name), g_utf8_make_valid(text, -1));
}

const char *weights_noted(const Weights *weights, const char *name)
{
    return g_tree_lookup(weights->notes, name);
}
