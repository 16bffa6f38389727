/* The network for orderings: the chance that one item is below another, where the known relations
 * leave that open. */
#pragma once

#include "nn/mlp.h"
#include "ordering/closure.h"

void order_network_declare(Weights *weights, GRand *random);

/* The network in `weights`, which must outlive it. Free with mlp_free. */
Mlp *order_network_new(const Weights *weights, GError **error);

/* Writes, for each of the open pairs, the logit of its left item being below its right. */
void order_network_forward(Mlp *network, const Closure *known, const RepselRelation *pairs,
                           int count, float *logits);

/* Given the loss's gradient by the logits of the last forward pass, adds its gradient by the
 * weights to `gradient`. */
void order_network_backward(Mlp *network, const float *by_logit, int count, float *gradient);
