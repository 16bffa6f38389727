#include "ordering/graph.h"

static int compare_lower_ends(gconstpointer a, gconstpointer b, gpointer ranks)
{
    const int *rank = ranks;
    return rank[((const Edge *)a)->lower] - rank[((const Edge *)b)->lower];
}

static RepselDiagram *diagram_new(const RepselTask *task)
{
    const Ordering *ordering = task->data;
    RepselDiagram *diagram = g_new(RepselDiagram, 1);
    *diagram = (RepselDiagram){g_new(bool, task->n_examples), g_new0(int, ordering->base.n_items)};
    repsel_ordering_hasse(task, NULL, diagram->essential);

    g_autoptr(GArray) edges = graph_edges(ordering, diagram->essential);
    g_autofree int *rank = graph_sort(ordering->base.n_items, edges);
    if (!rank)
        return diagram;
    g_array_sort_with_data(edges, compare_lower_ends, rank);
    for (guint k = 0; k < edges->len; k++) {
        Edge edge = g_array_index(edges, Edge, k);
        int *layers = diagram->layers;
        layers[edge.upper] = MAX(layers[edge.upper], layers[edge.lower] + 1);
    }
    return diagram;
}

const RepselDiagram *repsel_ordering_diagram(const RepselTask *task)
{
    Ordering *ordering = task->data;
    if (g_once_init_enter(&ordering->diagram))
        g_once_init_leave(&ordering->diagram, diagram_new(task));
    return ordering->diagram;
}
