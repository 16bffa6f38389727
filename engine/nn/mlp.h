/* Dense layers with ReLUs between them, applied to a batch of rows. Layer k of the MLP "head" is
 * the tensors "head.k.weight" (inputs by outputs) and "head.k.bias". */
#pragma once

#include "nn/weights.h"

typedef struct Mlp Mlp;

/* Adds the tensors of a new MLP. `widths` runs from the input's to the output's, and ends with 0.
 */
void mlp_declare(Weights *weights, const char *name, const int *widths, GRand *random);

/* The MLP in `weights`, which must outlive it. Its depth and inner widths are whatever they hold.
 */
Mlp *mlp_new(const Weights *weights, const char *name, int inputs, int outputs, GError **error);
void mlp_free(Mlp *mlp);

/* Room for the caller to write the next batch in. */
float *mlp_input(Mlp *mlp, int n_rows);
/* The outputs for that batch. Like the input, they are good until the next mlp_input. */
const float *mlp_forward(Mlp *mlp);
/* Given the loss's gradient by those outputs, adds its gradient by the weights to `gradient` and
 * returns its gradient by the input. */
float *mlp_backward(Mlp *mlp, const float *by_output, float *gradient);
