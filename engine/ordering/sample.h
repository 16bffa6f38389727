/* Random tasks. */
#pragma once

#include "ordering/relations.h"

/* The paper's kind: 30% to 100% of the answers to "a < b?" for a random order, a = b included, but
 * no more than `most`. The items are named by number, and the examples come in random order. */
Ordering *ordering_sample(int n_items, int most, GRand *random);
