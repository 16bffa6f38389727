/* A network's parameters: named tensors in one flat array, so that a gradient or an optimizer's
 * moments are plain arrays with the same offsets. */
#pragma once

#include <glib.h>

enum { TENSOR_MAX_RANK = 4 };

/* A zero ends the dimensions early. */
typedef struct {
    int size[TENSOR_MAX_RANK];
} TensorShape;

typedef struct {
    char *name;
    TensorShape shape;
    size_t offset, count;
} Tensor;

typedef struct {
    GArray *tensors;
    float *values;
    size_t count;
    GTree *notes; /* text by name: what the weights are and how they were made */
} Weights;

Weights *weights_new(void);
void weights_free(Weights *weights);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Weights, weights_free)

int tensor_rank(TensorShape shape);

/* Appends a tensor of zeros. The result, like `values`, is good until the next call. */
const Tensor *weights_add(Weights *weights, const char *name, TensorShape shape);
/* Fills a tensor with uniform noise of the given standard deviation. */
void weights_randomize(Weights *weights, const Tensor *tensor, double deviation, GRand *random);

/* NULL if there is no such tensor. */
const Tensor *weights_find(const Weights *weights, const char *name);
/* Fails unless there is such a tensor with this shape, in which -1 stands for any size. */
const Tensor *weights_expect(const Weights *weights, const char *name, TensorShape shape,
                             GError **error);

void weights_note(Weights *weights, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* NULL if there is no such note. */
const char *weights_noted(const Weights *weights, const char *name);
