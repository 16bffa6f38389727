#include "nn/mlp.h"

#include <cblas.h>

#include "nn/dense.h"
#include "nn/vector.h"

enum { MAX_LAYERS = 8 };

typedef struct {
    int inputs, outputs;
    size_t weight, bias; /* offsets */
    float *output;
    float *by_input; /* the loss's gradient */
} Layer;

struct Mlp {
    const Weights *weights;
    Layer layers[MAX_LAYERS];
    int n_layers;
    float *input;
    int n_rows, capacity;
};

static char *tensor_name(const char *mlp, int layer, const char *part)
{
    return g_strdup_printf("%s.%d.%s", mlp, layer, part);
}

void mlp_declare(Weights *weights, const char *name, const int *widths, GRand *random)
{
    for (int k = 0; widths[k + 1]; k++) {
        g_autofree char *weight = tensor_name(name, k, "weight");
        g_autofree char *bias = tensor_name(name, k, "bias");
        const Tensor *matrix =
            weights_add(weights, weight, (TensorShape){{widths[k], widths[k + 1]}});
        weights_randomize(weights, matrix, sqrt(2.0 / widths[k]), random);
        weights_add(weights, bias, (TensorShape){{widths[k + 1]}});
    }
}

static bool has_layer(const Weights *weights, const char *name, int k)
{
    g_autofree char *weight = tensor_name(name, k, "weight");
    return k < MAX_LAYERS && weights_find(weights, weight);
}

/* `outputs` may be -1, for any number. */
static bool bind_layer(Mlp *mlp, const char *name, int inputs, int outputs, GError **error)
{
    g_autofree char *weight_name = tensor_name(name, mlp->n_layers, "weight");
    g_autofree char *bias_name = tensor_name(name, mlp->n_layers, "bias");
    const Tensor *weight =
        weights_expect(mlp->weights, weight_name, (TensorShape){{inputs, outputs}}, error);
    if (!weight)
        return false;
    outputs = weight->shape.size[1];
    const Tensor *bias = weights_expect(mlp->weights, bias_name, (TensorShape){{outputs}}, error);
    if (!bias)
        return false;
    mlp->layers[mlp->n_layers++] =
        (Layer){inputs, outputs, weight->offset, bias->offset, NULL, NULL};
    return true;
}

Mlp *mlp_new(const Weights *weights, const char *name, int inputs, int outputs, GError **error)
{
    g_autofree Mlp *mlp = g_new0(Mlp, 1);
    mlp->weights = weights;
    for (bool last = false; !last; inputs = mlp->layers[mlp->n_layers - 1].outputs) {
        last = !has_layer(weights, name, mlp->n_layers + 1);
        if (!bind_layer(mlp, name, inputs, last ? outputs : -1, error))
            return NULL;
    }
    return g_steal_pointer(&mlp);
}

void mlp_free(Mlp *mlp)
{
    for (int k = 0; k < mlp->n_layers; k++) {
        g_free(mlp->layers[k].output);
        g_free(mlp->layers[k].by_input);
    }
    g_free(mlp->input);
    g_free(mlp);
}

float *mlp_input(Mlp *mlp, int n_rows)
{
    mlp->n_rows = n_rows;
    if (n_rows > mlp->capacity) {
        size_t rows = mlp->capacity = n_rows;
        mlp->input = g_renew(float, mlp->input, rows * mlp->layers[0].inputs);
        for (Layer *layer = mlp->layers; layer < mlp->layers + mlp->n_layers; layer++) {
            layer->output = g_renew(float, layer->output, rows * layer->outputs);
            layer->by_input = g_renew(float, layer->by_input, rows * layer->inputs);
        }
    }
    return mlp->input;
}

static const float *input_of(const Mlp *mlp, int k)
{
    return k ? mlp->layers[k - 1].output : mlp->input;
}

const float *mlp_forward(Mlp *mlp)
{
    const float *values = mlp->weights->values;
    for (int k = 0; k < mlp->n_layers; k++) {
        Layer *layer = &mlp->layers[k];
        int in = layer->inputs, out = layer->outputs;
        dense_multiply((Dense){values + layer->weight, in, out}, input_of(mlp, k), mlp->n_rows,
                       layer->output);
        vector_activate(layer->output, values + layer->bias, mlp->n_rows, out,
                        k + 1 < mlp->n_layers ? 0 : -INFINITY);
    }
    return input_of(mlp, mlp->n_layers);
}

/* Training has long batches, which BLAS is made for. */
float *mlp_backward(Mlp *mlp, const float *by_output, float *gradient)
{
    size_t rows = mlp->n_rows;
    for (int k = mlp->n_layers - 1; k >= 0; k--) {
        Layer *layer = &mlp->layers[k];
        int in = layer->inputs, out = layer->outputs;
        for (size_t row = 0; row < rows; row++)
            vector_add(gradient + layer->bias, by_output + row * out, out);
        cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, in, out, mlp->n_rows, 1,
                    input_of(mlp, k), in, by_output, out, 1, gradient + layer->weight, out);
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, mlp->n_rows, in, out, 1, by_output,
                    out, mlp->weights->values + layer->weight, out, 0, layer->by_input, in);
        if (k > 0)
            vector_relu_backward(layer->by_input, input_of(mlp, k), rows * in);
        by_output = layer->by_input;
    }
    return mlp->layers[0].by_input;
}
