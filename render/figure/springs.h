/* Places a small automaton so that distance on the page follows distance along its edges. */
#pragma once

#include "graph/graph.h"

/* Sets the centres. The drawing lies along its longest axis, with the start on the left. */
void springs_place(const Graph *graph, SceneNode *nodes);
