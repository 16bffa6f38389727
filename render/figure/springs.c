/* Stress majorization (Gansner, Koren and North, 2004), from several seeded starts, of which the
 * one with the least clutter is kept. */
#include "springs.h"

#include "placing.h"
#include "vec.h"

enum { STARTS = 24, ROUNDS = 80, POLISH = 1500, SHORTEST_EDGE = 92, CLOSEST_NODES = 78 };

/* By Floyd and Warshall. Parts that are not connected count as three edges apart. */
static double *hops_between(const Graph *graph)
{
    int n = graph->n_nodes;
    double *hops = g_new0(double, n *n);
    for (int k = 0; k < n * n; k++)
        hops[k] = k / n == k % n ? 0 : INFINITY;
    for (guint e = 0; e < graph->edges->len; e++) {
        const Edge *edge = &g_array_index(graph->edges, Edge, e);
        hops[edge->from * n + edge->to] = hops[edge->to * n + edge->from] = edge->from != edge->to;
    }
    for (int via = 0; via < n; via++)
        for (int k = 0; k < n * n; k++)
            hops[k] = MIN(hops[k], hops[k / n * n + via] + hops[via * n + k % n]);
    for (int k = 0; k < n * n; k++)
        hops[k] = isinf(hops[k]) ? 3 : hops[k];
    return hops;
}

static void relax(Vec *places, int n, const double *hops)
{
    for (int a = 0; a < n && n > 1; a++) {
        Vec sum = {0, 0};
        double total = 0;
        for (int b = 0; b < n; b++) {
            if (a == b)
                continue;
            double ideal = hops[a * n + b], gap = MAX(vec_distance(places[a], places[b]), 1e-6);
            double weight = (gap < 0.7 ? 3 : 1) / (ideal * ideal); /* crowding counts for more */
            sum = vec_add(sum, weight, vec_between(places[b], places[a], ideal / gap));
            total += weight;
        }
        places[a] = vec_add((Vec){0, 0}, 1 / total, sum);
    }
}

static double turn(Vec a, Vec b, Vec c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static double closest_gap(const Vec *places, int n)
{
    double gap = 1;
    for (int a = 0; a < n; a++)
        for (int b = 0; b < a; b++)
            gap = MIN(gap, vec_distance(places[a], places[b]));
    return MAX(gap, 0.3);
}

/* Crossings, among the first few hundred edges, and crowding. */
static double clutter(const Graph *graph, const Vec *places)
{
    const Edge *edges = (const Edge *)graph->edges->data;
    double crossings = 0;
    for (guint e = 0; e < MIN(graph->edges->len, 300); e++)
        for (guint f = 0; f < e; f++) {
            Vec a = places[edges[e].from], b = places[edges[e].to];
            Vec c = places[edges[f].from], d = places[edges[f].to];
            crossings += turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
        }
    return (1 + crossings) / closest_gap(places, graph->n_nodes);
}

/* The angle to turn by so that the longest axis is level and the start is on the left. */
static double levelling(const Vec *places, int n, int start)
{
    Vec mean = {0, 0};
    for (int k = 0; k < n; k++)
        mean = vec_add(mean, 1.0 / n, places[k]);
    Vec spread = {0, 0}; /* angles are doubled, since an axis has no direction */
    for (int k = 0; k < n; k++)
        spread = vec_add(spread, pow(vec_distance(mean, places[k]), 2) * (k == start ? 1.2 : 1),
                         vec_polar(1, 2 * vec_bearing(mean, places[k])));
    double axis = atan2(spread.y, spread.x) / 2;
    return cos(vec_bearing(mean, places[start]) - axis) > 0 ? G_PI - axis : -axis;
}

static Vec *best_of_starts(const Graph *graph)
{
    int n = graph->n_nodes;
    g_autofree double *hops = hops_between(graph);
    g_autofree Vec *places = g_new0(Vec, n);
    Vec *best = g_new0(Vec, n);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double least = INFINITY;
    for (int start = 0; start < STARTS; start++) {
        for (int k = 0; k < n; k++)
            places[k] = vec_polar(1 + k % 3, g_rand_double_range(random, 0, 2 * G_PI));
        for (int round = 0; round < ROUNDS; round++)
            relax(places, n, hops);
        double own = clutter(graph, places);
        if (own < least) {
            least = own;
            memcpy(best, places, n * sizeof *places);
        }
    }
    for (int round = 0; round < POLISH; round++)
        relax(best, n, hops);
    return best;
}

void springs_place(const Graph *graph, SceneNode *nodes)
{
    g_autofree Vec *places = best_of_starts(graph);
    double unit = MAX(SHORTEST_EDGE, CLOSEST_NODES / closest_gap(places, graph->n_nodes));
    for (guint e = 0; e < graph->edges->len; e++) {
        const Edge *edge = &g_array_index(graph->edges, Edge, e);
        if (edge->label && edge->from != edge->to)
            unit = MAX(unit, SHORTEST_EDGE + placing_text_width(edge->label));
    }
    double angle = levelling(places, graph->n_nodes, graph->start);
    for (int k = 0; k < graph->n_nodes; k++)
        nodes[k].centre = vec_polar(unit * hypot(places[k].x, places[k].y),
                                    atan2(places[k].y, places[k].x) + angle);
}
