#include "ordering/graph.h"

#include "random.h"

#include <string.h>

enum { NONE = -1, WORD_BITS = 64 };

GArray *graph_edges(const Ordering *ordering, const bool *among)
{
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (int e = 0; e < ordering->n_examples; e++)
        if ((!among || among[e]) && !ordering_is_trivial(ordering, e)) {
            Edge edge = ordering_edge(ordering, e);
            g_array_append_val(edges, edge);
        }
    return edges;
}

static int *filled_with_none(int count)
{
    int *numbers = g_new(int, count);
    for (int k = 0; k < count; k++)
        numbers[k] = NONE;
    return numbers;
}

/* Kahn's algorithm. Items on or above a cycle get the rank NONE. */
static int *rank_items(int n_items, const GArray *edges, GRand *random)
{
    const Edge *edge = (const Edge *)edges->data;
    g_autofree int *first = filled_with_none(n_items); /* each item's edges, as a linked list */
    g_autofree int *next = g_new(int, edges->len);
    g_autofree int *waiting = g_new0(int, n_items);
    for (int k = (int)edges->len - 1; k >= 0; k--) {
        next[k] = first[edge[k].lower];
        first[edge[k].lower] = k;
        waiting[edge[k].upper]++;
    }

    g_autofree int *queue = g_new(int, n_items);
    int n_queued = 0, *rank = filled_with_none(n_items);
    for (int item = 0; item < n_items; item++)
        if (waiting[item] == 0)
            queue[n_queued++] = item;
    for (int place = 0; place < n_queued; place++) {
        int next_up = random ? random_between(random, place, n_queued - 1) : place;
        int item = queue[next_up];
        queue[next_up] = queue[place];
        rank[item] = place;
        for (int k = first[item]; k != NONE; k = next[k])
            if (--waiting[edge[k].upper] == 0)
                queue[n_queued++] = edge[k].upper;
    }
    return rank;
}

static int first_unranked(const int *rank, int n_items)
{
    for (int item = 0; item < n_items; item++)
        if (rank[item] == NONE)
            return item;
    return NONE;
}

int *graph_sort(int n_items, const GArray *edges)
{
    return graph_shuffle(n_items, edges, NULL);
}

int *graph_shuffle(int n_items, const GArray *edges, GRand *random)
{
    g_autofree int *rank = rank_items(n_items, edges, random);
    return first_unranked(rank, n_items) == NONE ? g_steal_pointer(&rank) : NULL;
}

/* A shortest cycle through `start`, which lies on one, by a breadth-first search downwards. */
static GArray *cycle_through(const Ordering *ordering, int start)
{
    int n_items = ordering->base.n_items;
    g_autofree int *first = filled_with_none(n_items);
    g_autofree int *next = g_new(int, ordering->n_examples);
    for (int e = ordering->n_examples - 1; e >= 0; e--)
        if (!ordering_is_trivial(ordering, e)) {
            int upper = ordering_edge(ordering, e).upper;
            next[e] = first[upper];
            first[upper] = e;
        }

    g_autofree int *way_up = filled_with_none(n_items);
    g_autoptr(GQueue) queue = g_queue_new();
    for (int item = start; way_up[start] == NONE; item = GPOINTER_TO_INT(g_queue_pop_head(queue)))
        for (int e = first[item]; e != NONE; e = next[e]) {
            int lower = ordering_edge(ordering, e).lower;
            if (way_up[lower] == NONE) {
                way_up[lower] = e;
                g_queue_push_tail(queue, GINT_TO_POINTER(lower));
            }
        }

    GArray *cycle = g_array_new(FALSE, FALSE, sizeof(int));
    for (int item = start; cycle->len == 0 || item != start;
         item = ordering_edge(ordering, way_up[item]).upper)
        g_array_append_val(cycle, way_up[item]);
    return cycle;
}

GArray *graph_cycle(const Ordering *ordering)
{
    int n_items = ordering->base.n_items;
    g_autoptr(GArray) edges = graph_edges(ordering, NULL);
    g_autofree int *rank = rank_items(n_items, edges, NULL);
    int item = first_unranked(rank, n_items);
    if (item == NONE)
        return NULL;

    /* Every unranked item has another below it, so a long enough way down ends in a cycle. */
    g_autofree int *below = filled_with_none(n_items);
    for (guint k = 0; k < edges->len; k++) {
        Edge edge = g_array_index(edges, Edge, k);
        if (rank[edge.lower] == NONE)
            below[edge.upper] = edge.lower;
    }
    for (int step = 0; step < n_items; step++)
        item = below[item];
    return cycle_through(ordering, item);
}

/* An example, with ranks in place of its items. */
typedef struct {
    int lower, upper, example;
} Span;

/* From the top down, and from each item the shortest first. */
static int compare_spans(gconstpointer a, gconstpointer b)
{
    const Span *s = a, *t = b;
    return s->lower != t->lower ? t->lower - s->lower : s->upper - t->upper;
}

/* In that order, a span is implied exactly when the spans before it already lead from its lower end
 * to its upper. Each pass follows the ways to 64 ranks, so memory stays linear. */
static void mark_unimplied(const GArray *spans, int n_items, bool *essential)
{
    g_autofree guint64 *reaches = g_new(guint64, n_items);
    for (int base = 0; base < n_items; base += WORD_BITS) {
        memset(reaches, 0, n_items * sizeof *reaches);
        for (guint k = 0; k < spans->len; k++) {
            Span span = g_array_index(spans, Span, k);
            if (span.upper >= base + WORD_BITS)
                continue;
            guint64 target = span.upper >= base ? (guint64)1 << (span.upper - base) : 0;
            if (target & ~reaches[span.lower])
                essential[span.example] = true;
            reaches[span.lower] |= reaches[span.upper] | target;
        }
    }
}

void repsel_ordering_hasse(const RepselTask *task, const bool *among, bool *essential)
{
    const Ordering *ordering = task->data;
    g_autoptr(GArray) edges = graph_edges(ordering, among);
    g_autofree int *rank = rank_items(ordering->base.n_items, edges, NULL);
    g_autoptr(GArray) spans = g_array_sized_new(FALSE, FALSE, sizeof(Span), edges->len);
    for (int e = 0; e < task->n_examples; e++) {
        Edge edge = ordering_edge(ordering, e);
        bool counts = (!among || among[e]) && !ordering_is_trivial(ordering, e);
        /* A cycle has no Hasse diagram, so whatever it holds up is kept. */
        essential[e] = counts && rank[edge.upper] == NONE;
        if (counts && !essential[e])
            g_array_append_val(spans, ((Span){rank[edge.lower], rank[edge.upper], e}));
    }
    g_array_sort(spans, compare_spans); /* stable, so the first of two twins comes first */
    mark_unimplied(spans, ordering->base.n_items, essential);
}
