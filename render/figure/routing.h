/* The curves of a placed graph. Each runs from rim to rim, and around other nodes if it can. */
#pragma once

#include "placing.h"

Route route_edge(const Placing *placing, const Edge *edge);
/* The short arrow that leads to an automaton's start. */
Route route_entry(const Placing *placing);
/* For `t` from 0 to 1. */
Vec route_at(const Route *route, double t);
/* How far a point is outside a node; below 0 inside it. */
double node_clearance(const SceneNode *node, Vec point);
