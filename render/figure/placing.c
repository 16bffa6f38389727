#include "placing.h"

#include "springs.h"
#include "vec.h"

enum { LONGEST_NAME = 32, MOST_LAYERS = 24, MOST_NODES = 64, SWEEPS = 8 };
enum { ITEM_RADIUS = 11, STATE_RADIUS = 18, DOT_RADIUS = 3 };
enum { LAYER_GAP = 28, NEIGHBOUR_GAP = 16, RING_PITCH = 15 };

double placing_text_width(const char *text)
{
    return 7.2 * text_width(text);
}

static void place_on_ring(const Placing *placing)
{
    int count = placing->graph->n_nodes;
    double step = 2 * G_PI / (count + 1); /* a gap at the top shows where it starts */
    for (int k = 0; k < count; k++) {
        double angle = (k + 1) * step - G_PI_2;
        placing->nodes[k] = (SceneNode){vec_polar(MAX(RING_PITCH / step, 130), angle),
                                        {DOT_RADIUS, DOT_RADIUS},
                                        OUTLINE_DOT,
                                        angle,
                                        1};
    }
}

static int compare_pulls(const void *a, const void *b, void *pulls)
{
    double left = ((double *)pulls)[*(const int *)a], right = ((double *)pulls)[*(const int *)b];
    return (left > right) - (left < right);
}

/* Sorts the layer of nodes `first` up to `end` by where their neighbours stand, and spaces it. */
static void settle_layer(const Graph *graph, int first, int end, const double *breadths,
                         double *offsets)
{
    double pulls[MOST_NODES], weights[MOST_NODES], breadth = 0;
    int order[MOST_NODES];
    for (int k = first; k < end; k++) {
        order[k] = k;
        weights[k] = 0.01;
        pulls[k] = weights[k] * offsets[k];
        breadth += breadths[k];
    }
    for (guint e = 0; e < graph->edges->len; e++) {
        const Edge *edge = &g_array_index(graph->edges, Edge, e);
        const int ends[] = {edge->from, edge->to};
        for (int side = 0; side < 2 && edge->kind <= EDGE_PLAIN; side++)
            if (ends[side] >= first && ends[side] < end) {
                pulls[ends[side]] += offsets[ends[!side]];
                weights[ends[side]]++;
            }
    }
    for (int k = first; k < end; k++)
        pulls[k] /= weights[k];
    g_qsort_with_data(order + first, end - first, sizeof(int), compare_pulls, pulls);
    double at = -breadth / 2;
    for (int k = first; k < end; k++) {
        offsets[order[k]] = at + breadths[order[k]] / 2;
        at += breadths[order[k]];
    }
}

static int end_of_layer(const Graph *graph, int first)
{
    int end = first + 1;
    while (end < graph->n_nodes && graph->layers && graph->layers[end] == graph->layers[first])
        end++;
    return end;
}

static void place_in_layers(const Placing *placing, bool across)
{
    const Graph *graph = placing->graph;
    SceneNode *nodes = placing->nodes;
    double breadths[MOST_NODES] = {}, offsets[MOST_NODES] = {}, along = 0;
    for (int k = 0; k < graph->n_nodes; k++)
        breadths[k] = 2 * (across ? nodes[k].radii.y : nodes[k].radii.x) + NEIGHBOUR_GAP;
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (int first = 0; first < graph->n_nodes; first = end_of_layer(graph, first))
            settle_layer(graph, first, end_of_layer(graph, first), breadths, offsets);
    for (int first = 0, end; first < graph->n_nodes; first = end) {
        end = end_of_layer(graph, first);
        double reach = 0;
        for (int k = first; k < end; k++)
            reach = MAX(reach, across ? nodes[k].radii.x : nodes[k].radii.y);
        reach += LAYER_GAP / 2.0 + 3 * (end - first - 1); /* a fan of edges needs depth */
        for (int k = first; k < end; k++)
            nodes[k].centre =
                across ? (Vec){along + reach, offsets[k]} : (Vec){offsets[k], along + reach};
        along += 2 * reach;
    }
}

static Plan plan_for(const Graph *graph)
{
    int n_layers = graph->layers ? graph->layers[graph->n_nodes - 1] + 1 : graph->n_nodes;
    if (graph->n_nodes > MOST_NODES)
        return PLAN_RING;
    if (graph->accepting)
        return PLAN_SPRINGS;
    return n_layers > MOST_LAYERS || graph->n_nodes > 12 * n_layers ? PLAN_RING : PLAN_LAYERS;
}

Placing placing_of(const Graph *graph, bool across)
{
    int count = graph->n_nodes;
    Placing placing = {graph, plan_for(graph), g_new(SceneNode, count), g_new0(char *, count + 1)};
    for (int k = 0; k < count; k++) {
        g_autofree char *name = graph->name_of(k, graph->data);
        g_autofree char *printable = text_printable(name);
        placing.names[k] = text_shorten(printable, LONGEST_NAME);
        Vec radii = {placing_text_width(placing.names[k]) / 2 + 7, ITEM_RADIUS};
        placing.nodes[k] = (SceneNode){.radii = {MAX(radii.x, radii.y), radii.y}, .zoom = 1};
        if (graph->accepting) {
            placing.nodes[k].radii = (Vec){STATE_RADIUS, STATE_RADIUS};
            placing.nodes[k].outline = graph->accepting[k] ? OUTLINE_DOUBLE : OUTLINE_SINGLE;
        }
    }
    if (placing.plan == PLAN_RING)
        place_on_ring(&placing);
    else if (placing.plan == PLAN_SPRINGS)
        springs_place(graph, placing.nodes);
    else
        place_in_layers(&placing, across);
    return placing;
}

void placing_clear(Placing *placing)
{
    g_free(placing->nodes);
    g_strfreev(placing->names);
}
