/* A Graph as a paper would print it: nodes, and arrows whose kinds differ in line as well as
 * colour. */
#pragma once

#include "graph/graph.h"

/* Asks for the room that it needs, and shrinks to what it has. */
void diagram_draw(Scene *scene, Box box, const Scroll *scroll, const Graph *graph);
/* A legend entry with a short arrow that looks like the edge. */
void diagram_explain(Pen *legend, const Edge *edge, const char *meaning);
