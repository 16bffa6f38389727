/* A directed graph with one node a row and its edges in lanes on either side:
 *
 *     ╭── a ───╮     The edges that leave a node share a line, and each ends in a mark beside
 *     │   b ─┬◄╯     the node that it reaches. Those that lead down are on the right. Those
 *     ╰×─ c ◄╯       that lead up, or are redundant, are on the left.
 *
 * Lines meet only at a junction; where they cross, the upright one passes over. The names stay in
 * sight however far the lanes are scrolled. If the lanes on the right would be wider than the whole
 * pane, the edges are listed instead. */
#pragma once

#include "scroll.h"

/* Where edges share a line, the later kind here gives it its look. */
typedef enum { EDGE_MISSING, EDGE_PLAIN, EDGE_REDUNDANT, EDGE_BROKEN } EdgeKind;

typedef struct {
    int from, to; /* a loop is left for `write_name` to show */
    EdgeKind kind;
    bool heavy;
    const char *label; /* printable, or NULL */
} Edge;

typedef struct {
    int n_nodes;
    const int *layers; /* of each node, rising from 0; NULL puts each in its own */
    GArray *edges;
    Edge focus; /* where the view goes by itself */
    int name_width;
    void (*write_name)(Pen *pen, int node, const void *data);
    char *(*name_of)(int node, const void *data); /* with no ornament, to be freed */
    const void *data;
    bool steady;           /* the edges on the left must not move anything else */
    const bool *accepting; /* by node, if the graph is an automaton; else NULL */
    int start;             /* of an automaton */
} Graph;

/* Spare rows go between the layers. A vector scene gets nodes and arrows: see figure/diagram.h. */
void graph_draw(Scene *scene, Box box, Scroll *scroll, const Graph *graph);

/* Legend entries: how many edges there are of a kind, and what the heavy ones are. */
void graph_explain(Pen *legend, EdgeKind kind, int count, const char *meaning);
void graph_explain_heavy(Pen *legend, const char *meaning);
