/* The training loop that every network shares. */
#pragma once

#include "nn/weights.h"
#include "repsel.h"

/* Each batch is shared among this many pupils, however many threads they have, so that the weights
 * come out the same on any. */
enum { PUPILS = 4 };

/* What one network is and what it learns from. */
typedef struct {
    const char *name;
    int steps;   /* by default */
    double rate; /* Adam's, at its peak */
    /* Adds the tensors of an untrained network. */
    void (*declare)(Weights *weights, GRand *random);
    /* Sets up a pupil for `weights`, which change between batches. Fails if they do not fit. */
    void *(*begin)(const void *material, const Weights *weights, GRand *random, GError **error);
    /* Draws the pupil's share of a batch, adds the gradient of its mean loss to `gradient`, and
     * returns that loss. */
    double (*study)(void *self, float *gradient);
    /* The mean loss on tasks drawn from `random`, which is in the same state at every call. */
    double (*held_out_loss)(void *self, GRand *random);
    void (*end)(void *self);
    const void *material; /* for `begin`, if the course does not make up its own tasks */
} Course;

/* Trains `options->model` if that is set, and otherwise new weights, and returns them as
 * safetensors. Those of an unfinished training go on from the step where it stopped. */
GBytes *trainer_start(const Course *course, const char *domain, const RepselOptions *options,
                      const RepselTraining *training, GError **error);
