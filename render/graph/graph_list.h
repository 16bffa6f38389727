/* A graph with too many lanes to follow: each row names the nodes that its edges reach. */
#pragma once

#include "graph.h"

/* `rows` gives the row of each node in the box. Scrolling sideways passes one edge at a time. */
void graph_list_edges(Scene *scene, Box box, Scroll *scroll, const Graph *graph, const int *rows);
