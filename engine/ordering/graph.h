/* Relations as a directed graph, from lower items to upper ones. A program of this domain is an
 * array that gives each item its rank, from 0 for the lowest. */
#pragma once

#include "ordering/relations.h"

/* The Edges of the examples that `among` marks, or of all if it is NULL, less the trivial ones. */
GArray *graph_edges(const Ordering *ordering, const bool *among);

/* Ranks in which every edge leads upwards, or NULL if the edges hold a cycle. Free with g_free. */
int *graph_sort(int n_items, const GArray *edges);
/* The same, but where several items could come next, `random` chooses, unless it is NULL. */
int *graph_shuffle(int n_items, const GArray *edges, GRand *random);

/* The examples, as ints, of one cycle in the order in which it runs; NULL if there is none. */
GArray *graph_cycle(const Ordering *ordering);
