#include "ordering_view_hasse.h"

#include "ordering_view_items.h"

enum { NARROW = 30 };

typedef struct {
    GArray *edges; /* those of the Hasse diagram, in order, and then the redundant */
    int n_optimal, n_missing;
    Edge focus;
} Comparison;

static int compare_ends(const void *left, const void *right)
{
    const Edge *a = left, *b = right;
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

static GArray *optimal_edges(const Lineup *lineup, EdgeKind kind)
{
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    const bool *essential = repsel_ordering_diagram(lineup->task)->essential;
    for (int e = 0; e < lineup->task->n_examples; e++)
        if (essential[e]) {
            Edge edge = lineup_edge(lineup, e, kind);
            g_array_append_val(edges, edge);
        }
    g_array_sort(edges, compare_ends);
    return edges;
}

/* Edges are matched by their ends, since "a < b" and "not b < a" say the same. The first to be
 * chosen fills its place in the diagram, and its twin is then redundant. */
static Edge *place_of_pick(Comparison *comparison, Edge pick)
{
    GArray *edges = comparison->edges;
    Edge *optimal = comparison->n_optimal ? bsearch(&pick, edges->data, comparison->n_optimal,
                                                    sizeof pick, compare_ends)
                                          : NULL;
    if (optimal && optimal->kind == EDGE_MISSING) {
        optimal->kind = EDGE_PLAIN;
        comparison->n_missing--;
        return optimal;
    }
    g_array_append_val(edges, pick);
    return &g_array_index(edges, Edge, edges->len - 1);
}

static Comparison compare(const Lineup *lineup, const RepselState *state, int focus)
{
    Comparison comparison = {.edges = optimal_edges(lineup, EDGE_MISSING)};
    comparison.n_optimal = comparison.n_missing = (int)comparison.edges->len;
    for (int k = 0; k < state->n_subset; k++) {
        int example = state->subset[k].example;
        Edge *edge = place_of_pick(&comparison, lineup_edge(lineup, example, EDGE_REDUNDANT));
        edge->heavy = example == focus;
        if (edge->heavy)
            comparison.focus = *edge;
    }
    return comparison;
}

void hasse_draw_comparison(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                           const RepselState *state)
{
    g_autoptr(Lineup) lineup = lineup_by_layer(state->task);
    Comparison comparison = compare(lineup, state, view_attention(state, scroll));
    g_autoptr(GArray) edges = comparison.edges;
    int n_redundant = (int)edges->len - comparison.n_optimal;
    if (scroll->pointing && !comparison.focus.heavy) {
        comparison.focus = lineup_edge(lineup, scroll->pointer, EDGE_MISSING);
        comparison.focus.heavy = true;
        g_array_append_val(edges, comparison.focus);
    }
    lineup_draw(scene, box, scroll, lineup, edges, comparison.focus);
    graph_explain(legend, EDGE_MISSING, comparison.n_missing, "missing");
    graph_explain(legend, EDGE_REDUNDANT, n_redundant,
                  box.width < NARROW && !scene->vector ? "extra" : "redundant");
    if (comparison.focus.heavy || !scene->vector)
        graph_explain_heavy(legend, scroll->pointing ? "this" : "new");
    graph_explain(legend, EDGE_PLAIN, comparison.n_optimal - comparison.n_missing, "needed");
}

void hasse_draw_optimal(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                        const RepselState *state)
{
    g_autoptr(Lineup) lineup = lineup_by_layer(state->task);
    g_autoptr(GArray) edges = optimal_edges(lineup, EDGE_PLAIN);
    int focus = view_focus(state);
    lineup_draw(scene, box, scroll, lineup, edges,
                focus < 0 ? (Edge){} : lineup_edge(lineup, focus, EDGE_PLAIN));
    graph_explain(legend, EDGE_PLAIN, (int)edges->len, "needed");
    pen_write_right(legend, STYLE_FAINT, " lowest first ");
}
