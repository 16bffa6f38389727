/* The graph convolutional network that gives each symbol a cost. */
#pragma once

#include "nn/weights.h"
#include "precedence/graph.h"

typedef struct {
    const Weights *weights;
    int depth, width;
    size_t embed, message, update, readout; /* the offsets of those tensors */
} Gcn;

/* Adds the tensors of an untrained network. The width is a multiple of 32. */
void gcn_declare(Weights *weights, int depth, int width, GRand *random);
/* The weights must outlive the network. */
bool gcn_bind(Gcn *gcn, const Weights *weights, GError **error);

/* The memory for one graph at a time, on one thread. */
typedef struct Pass Pass;

/* Only a pass for training keeps what gcn_backward needs. */
Pass *pass_new(const Gcn *gcn, bool for_training);
void pass_free(Pass *pass);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pass, pass_free)

/* Writes a cost for each symbol. `blind` hides which symbols were introduced. */
void gcn_forward(Pass *pass, const ProblemGraph *graph, bool blind, float *costs);
/* Given a loss's gradient by those costs, adds its gradient by the weights to `gradient`. */
void gcn_backward(Pass *pass, const float *by_cost, float *gradient);
