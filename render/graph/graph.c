#include "graph.h"

#include "figure/diagram.h"
#include "graph_list.h"
#include "graph_wires.h"
#include "legend.h"

enum { WIDEST_GAP = 2, ROOMY_SIDE = 20 };

static int layer_of(const Graph *graph, int node)
{
    return graph->layers ? graph->layers[node] : node;
}

/* The row of each node, counted from the top of the box once it is scrolled. */
static int *place_rows(Scene *scene, Box box, Scroll *scroll, const Graph *graph)
{
    int n_gaps = layer_of(graph, graph->n_nodes - 1);
    int gap = CLAMP((box.height - graph->n_nodes) / MAX(n_gaps, 1), 0, WIDEST_GAP);
    int height = graph->n_nodes + gap * n_gaps;
    /* A graph that must scroll has no gaps, so there its nodes are its rows. */
    Edge focus = graph->focus;
    int middle =
        ABS(focus.to - focus.from) < box.height ? (focus.from + focus.to + 1) / 2 : focus.to;
    int top = MAX(box.height - height, 0) / 2 - scroll_rows(scene, box, scroll, middle, height);
    int *rows = g_new0(int, graph->n_nodes);
    for (int node = 0; node < graph->n_nodes; node++)
        rows[node] = top + node + gap * layer_of(graph, node);
    return rows;
}

/* The names' column, with a space on either side. Only the lanes on the right have a say in it. */
static Box place_names(Box box, const Graph *graph, const Lanes *right)
{
    int width = MIN(graph->name_width + 2, box.width), spare = box.width - width;
    int left = MIN(spare - right->width - 1, MAX(spare / 2, ROOMY_SIDE));
    return (Box){box.x + MAX(left, spare / 3), box.y, width, box.height};
}

static int room_of(const Wiring *wiring)
{
    return wiring->box.width - wiring->lead;
}

static int overflow_of(const Wiring *wiring)
{
    return MAX(wiring->lanes->width - room_of(wiring), 0);
}

/* One position serves both sides: below zero it scrolls the left lanes, and above it the right. */
static void scroll_lanes(Wiring *sides, Scroll *scroll, const Edge *focus)
{
    Side side = edge_side(focus);
    int line = sides[side].lanes->of_node[focus->from].line, room = room_of(&sides[side]);
    int needed = focus->heavy && line + 1 >= room ? line - room / 2 : 0;
    int position = scroll_settle(&scroll->x, side == SIDE_LEFT ? -needed : needed,
                                 -overflow_of(&sides[SIDE_LEFT]), overflow_of(&sides[SIDE_RIGHT]));
    sides[SIDE_LEFT].skipped = MAX(-position, 0);
    sides[SIDE_RIGHT].skipped = MAX(position, 0);
}

static void draw_names(Scene *scene, Box names, const int *rows, const Graph *graph)
{
    for (int node = 0; node < graph->n_nodes; node++) {
        if (rows[node] < 0 || rows[node] >= names.height)
            continue;
        Pen pen = pen_in(scene, box_inset(names, 1, 0));
        pen.row = rows[node];
        graph->write_name(&pen, node, graph->data);
        pen.box.width++;
        pen_write(&pen, STYLE_PLAIN, " ");
    }
}

static void draw_with_lanes(Scene *scene, Box box, Scroll *scroll, const Graph *graph,
                            const Lanes *right, const int *rows)
{
    Box names = place_names(box, graph, right);
    Box before = {box.x, box.y, names.x - box.x, box.height};
    Box after = {names.x + 1, box.y, box.width - before.width - 1, box.height};
    g_autoptr(Lanes) left = lanes_new(graph, SIDE_LEFT, before.width - 1);
    Wiring sides[] = {[SIDE_LEFT] = {before, left, rows, .lead = 0},
                      [SIDE_RIGHT] = {after, right, rows, .lead = names.width - 1}};
    scroll_lanes(sides, scroll, &graph->focus);
    wires_draw(scene, &sides[SIDE_LEFT], graph->edges);
    wires_draw(scene, &sides[SIDE_RIGHT], graph->edges);
    draw_names(scene, names, rows, graph);
}

static void draw_with_lists(Scene *scene, Box box, Scroll *scroll, const Graph *graph,
                            const int *rows)
{
    Box names = {box.x, box.y, MIN(graph->name_width + 2, box.width), box.height};
    draw_names(scene, names, rows, graph);
    Box rest = {box.x + names.width, box.y, box.width - names.width, box.height};
    graph_list_edges(scene, rest, scroll, graph, rows);
}

/* How far the lanes on the right may spread out. */
static int room_on_right(Box box, const Graph *graph)
{
    int spare = box.width - graph->name_width - 4; /* a space around the names and at each edge */
    if (graph->steady)
        return spare / 2;
    g_autoptr(Lanes) left = lanes_new(graph, SIDE_LEFT, 0);
    return MIN(spare / 2, spare - left->width);
}

void graph_draw(Scene *scene, Box box, Scroll *scroll, const Graph *graph)
{
    if (box.width < 2 || box.height < 1 || graph->n_nodes == 0)
        return;
    if (scene->vector) {
        diagram_draw(scene, box, scroll, graph);
        return;
    }
    g_autoptr(Lanes) right = lanes_new(graph, SIDE_RIGHT, room_on_right(box, graph));
    g_autofree int *rows = place_rows(scene, box, scroll, graph);
    if (right->width > box.width)
        draw_with_lists(scene, box, scroll, graph, rows);
    else
        draw_with_lanes(scene, box, scroll, graph, right, rows);
}

void graph_explain(Pen *legend, EdgeKind kind, int count, const char *meaning)
{
    EdgeLook look = edge_look(kind);
    g_autofree char *text = g_strdup_printf("%d %s", count, meaning);
    if (legend->scene->vector)
        diagram_explain(legend, &(Edge){.kind = kind}, text);
    else
        legend_entry(legend, look.style, look.marks[SIDE_RIGHT], "%s", text);
}

void graph_explain_heavy(Pen *legend, const char *meaning)
{
    if (legend->scene->vector)
        diagram_explain(legend, &(Edge){.kind = EDGE_PLAIN, .heavy = true}, meaning);
    else
        legend_entry(legend, STYLE_FOCUS, U'━', "%s", meaning);
}
