/* Where a graph's nodes go in a figure. Redundant and broken edges have no say, so the nodes of an
 * ordering keep their places from step to step. */
#pragma once

#include "graph/graph.h"

typedef enum {
    PLAN_LAYERS,  /* for an order */
    PLAN_SPRINGS, /* for an automaton */
    PLAN_RING,    /* around the origin, for too many nodes of either */
} Plan;

typedef struct {
    const Graph *graph;
    Plan plan;
    SceneNode *nodes;
    char **names;
} Placing;

Placing placing_of(const Graph *graph, bool across);
void placing_clear(Placing *placing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Placing, placing_clear)

/* The room that text of a node or a label takes, in points. */
double placing_text_width(const char *text);
