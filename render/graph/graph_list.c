#include "graph_list.h"

#include "graph_wires.h"
#include "text.h"

static const char elision[] = "… ";

/* The edges that leave the node on each row, the heavy ones first. */
static GQueue *edges_by_row(const Graph *graph, const int *rows, int height)
{
    GQueue *queues = g_new0(GQueue, height);
    for (guint k = 0; k < graph->edges->len; k++) {
        Edge *edge = &g_array_index(graph->edges, Edge, k);
        int row = rows[edge->from];
        if (row >= 0 && row < height && edge->from != edge->to)
            (edge->heavy ? g_queue_push_head : g_queue_push_tail)(&queues[row], edge);
    }
    return queues;
}

/* False if it does not fit whole, with a column to spare. */
static bool write_edge(Pen *pen, const Graph *graph, const Edge *edge)
{
    g_autofree char *name = graph->name_of(edge->to, graph->data);
    g_autoptr(GString) text = g_string_new(edge->label);
    g_string_append(text, edge->heavy ? "━" : "");
    g_string_append_unichar(text, edge_look(edge->kind).marks[SIDE_LEFT]);
    g_string_append(text, name);
    bool fits = text_width(text->str) + 1 < pen_room(pen);
    if (fits || pen->column <= text_width(elision)) /* part of a name is better than none */
        pen_write(pen, edge_style(edge), "%s ", text->str);
    return fits;
}

void graph_list_edges(Scene *scene, Box box, Scroll *scroll, const Graph *graph, const int *rows)
{
    g_autofree GQueue *queues = edges_by_row(graph, rows, box.height);
    int most = 0;
    for (int row = 0; row < box.height; row++)
        most = MAX(most, (int)queues[row].length);
    int skipped = scroll_first(&scroll->x, 0, most, 1);

    for (Pen pen = pen_in(scene, box); pen.row < box.height; pen_next_line(&pen)) {
        GQueue *queue = &queues[pen.row];
        if (skipped > 0 && queue->length > 0)
            pen_write(&pen, STYLE_FAINT, "%s", elision);
        const GList *link = g_queue_peek_nth_link(queue, skipped);
        while (link && write_edge(&pen, graph, link->data))
            link = link->next;
        if (link)
            pen_write(&pen, STYLE_FAINT, "…");
        g_queue_clear(queue);
    }
}
