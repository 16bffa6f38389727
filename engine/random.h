/* Seeded randomness. Each use of a seed draws from a stream of its own, so that no use shifts or
 * repeats another: in particular, no generated task is ever a training task. */
#pragma once

#include <glib.h>

typedef enum {
    STREAM_METHOD,
    STREAM_COUNTEREXAMPLES,
    STREAM_GENERATE,
    STREAM_WEIGHTS,
    STREAM_TRAINING,
    STREAM_HELD_OUT,
    STREAM_SYNTHESIS,
    STREAM_COMMITTEE,
    STREAM_PRECEDENCES,
} RandomStream;

GRand *random_new(guint64 seed, RandomStream stream);

/* Uniform on low..high, both included. */
int random_between(GRand *random, int low, int high);

/* The numbers below `count` in a random order. Free with g_free. */
int *random_permutation(GRand *random, int count);

/* As good as a random number, but the same for the same text everywhere and always. */
guint64 random_from_text(const char *text, size_t length);
