/* The committee network for drawings: the chance that a pixel is ink, given the chosen pixels in a
 * window around it. */
#pragma once

#include "nn/weights.h"
#include "repsel.h"

typedef struct Network Network;

typedef struct {
    int reach;         /* the window is 2 * reach + 1 on a side */
    const int *widths; /* of the layers, from the window's to the single output, then 0 */
} NetworkSize;

void network_declare(Weights *weights, NetworkSize size, GRand *random);

/* The network at work on one picture, knowing none of its pixels yet. The weights and the picture
 * must outlive it. */
Network *network_new(const Weights *weights, const RepselPicture *picture, GError **error);
void network_free(Network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Network, network_free)

int network_reach(const Network *network);

/* Lets the network know one pixel of the picture. */
void network_observe(Network *network, int pixel);

/* The logits of ink at the given pixels, good until the next call. */
const float *network_forward(Network *network, const int *pixels, int count);

/* Given the loss's gradient by the logits of the last network_forward, which had the same
 * `pixels`, adds its gradient by the weights to `gradient`. */
void network_backward(Network *network, const int *pixels, int count, const float *by_logit,
                      float *gradient);
