/* Prefixes that no DFA fitting some examples can send to the same state. */
#pragma once

#include "dfa/prefix_tree.h"

typedef struct {
    PrefixTree *tree; /* of the examples, never folded */
    GArray *members;  /* its nodes, the root first */
} Clique;

/* A large one, not always the largest. `examples` holds ints. */
Clique *clique_new(const RepselTask *task, const GArray *examples);
void clique_free(Clique *clique);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Clique, clique_free)

/* Whether a short suffix is accepted after the member and rejected after the node, or the reverse.
 */
bool clique_excludes(const Clique *clique, int member, Node node);
