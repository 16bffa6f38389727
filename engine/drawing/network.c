/* The first layer is a convolution over two planes, known ink and known blank. Both are nearly
 * empty, so it is run the other way round: each chosen pixel stamps a slice of the kernel onto
 * running sums. A small MLP turns one pixel's sums into its logit. A pick therefore costs one
 * window's worth of work, however large the picture or the subset.
 *
 * Tensors: "window.weight" [blank or ink][row][column][unit], indexed by where the predicted pixel
 * lies from the chosen one; "window.bias" [unit]; and the MLP "head". */
#include "drawing/network.h"

#include <string.h>

#include "drawing/picture.h"
#include "error.h"
#include "nn/mlp.h"
#include "nn/vector.h"

enum { MAX_REACH = 31, MAX_UNITS = 1024 };

struct Network {
    const Weights *weights;
    const RepselPicture *picture;
    int reach;
    size_t units;
    size_t kernel, bias; /* offsets */
    Mlp *head;
    float *sums;        /* [pixel][unit]; large, so NULL until a pixel is known */
    float *activations; /* of the last network_forward */
    GArray *observed;
};

/* One row of a stamp, clipped to the canvas. */
typedef struct {
    size_t sums, kernel, count;
} StampRow;

static int stamp_rows(const Network *network, int pixel, StampRow *rows)
{
    const RepselPicture *picture = network->picture;
    int reach = network->reach, side = 2 * reach + 1, count = 0;
    int x = pixel % picture->width, y = pixel / picture->width;
    int left = MAX(x - reach, 0), right = MIN(x + reach, picture->width - 1);
    for (int v = MAX(y - reach, 0); v <= MIN(y + reach, picture->height - 1); v++) {
        int cell = (picture->ink[pixel] * side + v - y + reach) * side + left - x + reach;
        rows[count++] = (StampRow){.sums = (v * picture->width + left) * network->units,
                                   .kernel = network->kernel + cell * network->units,
                                   .count = (right - left + 1) * network->units};
    }
    return count;
}

void network_declare(Weights *weights, NetworkSize size, GRand *random)
{
    int side = 2 * size.reach + 1, units = size.widths[0];
    const Tensor *kernel =
        weights_add(weights, "window.weight", (TensorShape){{2, side, side, units}});
    weights_randomize(weights, kernel, 0.05, random);
    weights_add(weights, "window.bias", (TensorShape){{units}});
    mlp_declare(weights, "head", size.widths, random);
}

Network *network_new(const Weights *weights, const RepselPicture *picture, GError **error)
{
    const Tensor *kernel =
        weights_expect(weights, "window.weight", (TensorShape){{2, -1, -1, -1}}, error);
    if (!kernel)
        return NULL;
    int side = kernel->shape.size[1], units = kernel->shape.size[3];
    if (side != kernel->shape.size[2] || side % 2 == 0 || side / 2 > MAX_REACH || units > MAX_UNITS)
        return fail_null(error, REPSEL_ERROR_INPUT, "tensor 'window.weight' has the wrong shape");
    const Tensor *bias = weights_expect(weights, "window.bias", (TensorShape){{units}}, error);
    Mlp *head = bias ? mlp_new(weights, "head", units, 1, error) : NULL;
    if (!head)
        return NULL;

    Network *network = g_new(Network, 1);
    *network = (Network){.weights = weights,
                         .picture = picture,
                         .reach = side / 2,
                         .units = units,
                         .kernel = kernel->offset,
                         .bias = bias->offset,
                         .head = head,
                         .observed = g_array_new(FALSE, FALSE, sizeof(int))};
    return network;
}

void network_free(Network *network)
{
    mlp_free(network->head);
    g_array_unref(network->observed);
    g_free(network->sums);
    g_free(network);
}

int network_reach(const Network *network)
{
    return network->reach;
}

void network_observe(Network *network, int pixel)
{
    if (!network->sums)
        network->sums = g_new0(float, picture_area(network->picture) * network->units);
    StampRow rows[2 * MAX_REACH + 1];
    for (int r = 0, count = stamp_rows(network, pixel, rows); r < count; r++)
        vector_add(network->sums + rows[r].sums, network->weights->values + rows[r].kernel,
                   rows[r].count);
    g_array_append_val(network->observed, pixel);
}

const float *network_forward(Network *network, const int *pixels, int count)
{
    size_t units = network->units;
    network->activations = mlp_input(network->head, count);
    if (!network->sums)
        memset(network->activations, 0, count * units * sizeof(float));
    for (int k = 0; k < count && network->sums; k++)
        memcpy(network->activations + k * units, network->sums + pixels[k] * units,
               units * sizeof(float));
    vector_activate(network->activations, network->weights->values + network->bias, count, units,
                    0);
    return mlp_forward(network->head);
}

void network_backward(Network *network, const int *pixels, int count, const float *by_logit,
                      float *gradient)
{
    size_t units = network->units;
    float *by_input = mlp_backward(network->head, by_logit, gradient);
    vector_relu_backward(by_input, network->activations, count * units);

    g_autofree float *by_sums = g_new0(float, picture_area(network->picture) * units);
    for (int k = 0; k < count; k++) {
        vector_add(gradient + network->bias, by_input + k * units, units);
        vector_add(by_sums + pixels[k] * units, by_input + k * units, units);
    }
    StampRow rows[2 * MAX_REACH + 1];
    for (guint k = 0; k < network->observed->len; k++) {
        int n_rows = stamp_rows(network, g_array_index(network->observed, int, k), rows);
        for (int r = 0; r < n_rows; r++)
            vector_add(gradient + rows[r].kernel, by_sums + rows[r].sums, rows[r].count);
    }
}
