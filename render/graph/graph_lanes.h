/* Which lane each line of a graph runs in. */
#pragma once

#include "graph.h"

typedef enum { SIDE_LEFT, SIDE_RIGHT } Side;

/* Columns count outwards from the names. A lane holds a mark, a label and then its line. */
typedef struct {
    int mark, line;
} Lane;

typedef struct {
    Side side;
    int width;
    Lane *of_node; /* for the edges that leave it; zeros if there are none */
} Lanes;

Side edge_side(const Edge *edge);

/* The lanes stand further apart if they then still fit in `room`. */
Lanes *lanes_new(const Graph *graph, Side side, int room);
void lanes_free(Lanes *lanes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lanes, lanes_free)

bool lanes_carry(const Lanes *lanes, const Edge *edge);
