#include "graph_lanes.h"

#include "text.h"

enum { WIDEST_SPACING = 2 };

/* The line that the edges from one node share. */
typedef struct {
    int node;
    int top, bottom;
    int label_width;
    int lane;
} Trunk;

Side edge_side(const Edge *edge)
{
    return edge->to < edge->from || edge->kind == EDGE_REDUNDANT ? SIDE_LEFT : SIDE_RIGHT;
}

bool lanes_carry(const Lanes *lanes, const Edge *edge)
{
    return edge->from != edge->to && edge_side(edge) == lanes->side;
}

static int compare_trunks(const void *left, const void *right)
{
    const Trunk *a = left, *b = right;
    if (a->bottom != b->bottom)
        return a->bottom - b->bottom;
    return a->top != b->top ? b->top - a->top : a->node - b->node;
}

/* Sorted so that a trunk follows those that it encloses, and takes a lane outside them. */
static GArray *trunks_of(const Graph *graph, const Lanes *lanes)
{
    g_autofree Trunk *all = g_new0(Trunk, graph->n_nodes);
    for (int node = 0; node < graph->n_nodes; node++)
        all[node] = (Trunk){.node = node, .top = node, .bottom = node};
    for (guint k = 0; k < graph->edges->len; k++) {
        const Edge *edge = &g_array_index(graph->edges, Edge, k);
        if (!lanes_carry(lanes, edge))
            continue;
        Trunk *trunk = &all[edge->from];
        trunk->top = MIN(trunk->top, edge->to);
        trunk->bottom = MAX(trunk->bottom, edge->to);
        if (edge->label)
            trunk->label_width = MAX(trunk->label_width, text_width(edge->label));
    }
    GArray *trunks = g_array_new(FALSE, FALSE, sizeof(Trunk));
    for (int node = 0; node < graph->n_nodes; node++)
        if (all[node].top < all[node].bottom)
            g_array_append_val(trunks, all[node]);
    g_array_sort(trunks, compare_trunks);
    return trunks;
}

/* Gives each trunk the innermost lane that is free. Returns the label width of each lane. */
static int *pack(GArray *trunks, int *n_lanes)
{
    g_autofree int *free_from = g_new0(int, trunks->len + 1);
    int *label_widths = g_new0(int, trunks->len + 1);
    for (guint k = 0; k < trunks->len; k++) {
        Trunk *trunk = &g_array_index(trunks, Trunk, k);
        int lane = 0;
        while (free_from[lane] > trunk->top)
            lane++;
        trunk->lane = lane;
        free_from[lane] = trunk->bottom + 1;
        label_widths[lane] = MAX(label_widths[lane], trunk->label_width);
        *n_lanes = MAX(*n_lanes, lane + 1);
    }
    return label_widths;
}

static int spacing_in(int room, const int *label_widths, int n_lanes)
{
    for (int lane = 0; lane < n_lanes; lane++)
        room -= 2 + label_widths[lane];
    return CLAMP(room / MAX(n_lanes, 1), 0, WIDEST_SPACING);
}

Lanes *lanes_new(const Graph *graph, Side side, int room)
{
    Lanes *lanes = g_new(Lanes, 1);
    *lanes = (Lanes){side, 0, g_new0(Lane, graph->n_nodes)};
    g_autoptr(GArray) trunks = trunks_of(graph, lanes);
    int n_lanes = 0;
    g_autofree int *label_widths = pack(trunks, &n_lanes);
    int spacing = spacing_in(room, label_widths, n_lanes);
    g_autofree Lane *placed = g_new(Lane, n_lanes);
    for (int lane = 0; lane < n_lanes; lane++) {
        int mark = lanes->width + spacing;
        placed[lane] = (Lane){mark, mark + 1 + label_widths[lane]};
        lanes->width = placed[lane].line + 1;
    }
    for (guint k = 0; k < trunks->len; k++) {
        const Trunk *trunk = &g_array_index(trunks, Trunk, k);
        lanes->of_node[trunk->node] = placed[trunk->lane];
    }
    return lanes;
}

void lanes_free(Lanes *lanes)
{
    g_free(lanes->of_node);
    g_free(lanes);
}
