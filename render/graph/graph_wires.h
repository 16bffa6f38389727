/* The lines on one side of a graph, as box-drawing characters. */
#pragma once

#include "graph_lanes.h"

typedef struct {
    Box box;
    const Lanes *lanes;
    const int *rows; /* of each node in the box; most may lie outside it */
    int lead;        /* columns of the box before the lanes begin, over which names are written */
    int skipped;     /* columns of the lanes that are scrolled away behind the names */
} Wiring;

void wires_draw(Scene *scene, const Wiring *wiring, const GArray *edges);

typedef struct {
    Style style;
    gunichar marks[2]; /* at the end of an edge, by side */
} EdgeLook;

EdgeLook edge_look(EdgeKind kind);
Style edge_style(const Edge *edge);
