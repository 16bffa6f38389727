/* What some relations imply: for each item, all the items known to be below it and above it. */
#pragma once

#include "ordering/relations.h"

typedef struct Closure Closure;

Closure *closure_new(int n_items);
void closure_free(Closure *closure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Closure, closure_free)

/* Whether a is known to be below b. */
bool closure_has(const Closure *closure, int a, int b);
/* Whether the two could still stand either way round. */
bool closure_is_open(const Closure *closure, int a, int b);

/* Does nothing unless the pair is open. Marks in `changed`, which may be NULL, the items of which
 * more is now known. */
void closure_add(Closure *closure, Edge edge, bool *changed);

/* How many of the other items stand in each way to an open pair. None can lie between the two. */
typedef struct {
    int below_both, above_both;
    int below_only[2], above_only[2]; /* the first of the pair, and the second */
    int unrelated;
} Surroundings;

Surroundings closure_surroundings(const Closure *closure, int first, int second);
