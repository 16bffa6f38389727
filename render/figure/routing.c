#include "routing.h"

#include "vec.h"

enum { SAMPLES = 24, DETOURS = 14, DETOUR_STEP = 11, BERTH = 6, BEARINGS = 24, ENTRY_LENGTH = 26 };

/* The curve's blossom, by de Casteljau's steps. It gives both points and parts of the curve. */
static Vec blossom(const Route *route, double a, double b, double c)
{
    const Vec *p = route->points;
    Vec middle = vec_between(p[1], p[2], a);
    return vec_between(vec_between(vec_between(p[0], p[1], a), middle, b),
                       vec_between(middle, vec_between(p[2], p[3], a), b), c);
}

Vec route_at(const Route *route, double t)
{
    return blossom(route, t, t, t);
}

double node_clearance(const SceneNode *node, Vec point)
{
    double beyond = MAX(fabs(point.x - node->centre.x) - (node->radii.x - node->radii.y), 0);
    return hypot(beyond, point.y - node->centre.y) - node->radii.y;
}

/* Where the route leaves the node that holds its end at `inside`. */
static double rim(const Route *route, const SceneNode *node, double inside)
{
    double outside = 0.5;
    for (int halving = 0; halving < 14; halving++) {
        double t = (inside + outside) / 2;
        *(node_clearance(node, route_at(route, t)) < 1 ? &inside : &outside) = t;
    }
    return outside;
}

static Route trimmed(Route route, const SceneNode *from, const SceneNode *to)
{
    double a = rim(&route, from, 0), b = rim(&route, to, 1);
    return (Route){{blossom(&route, a, a, a), blossom(&route, a, a, b), blossom(&route, a, b, b),
                    blossom(&route, b, b, b)}};
}

/* Its middle lies `bend` to the left of the straight way. The more it bends, the more steeply it
 * leaves, so as to clear the next node. */
static Route arc(Vec from, Vec to, double bend)
{
    Vec aside = vec_polar(bend * 4 / 3, vec_bearing(from, to) - G_PI_2);
    double lead = MAX(1.0 / 3 - 0.5 * fabs(bend) / vec_distance(from, to), 0.15);
    return (Route){{from, vec_add(vec_between(from, to, lead), 1, aside),
                    vec_add(vec_between(to, from, lead), 1, aside), to}};
}

static int collisions(const Placing *placing, const Edge *edge, const Route *route)
{
    int count = 0;
    for (int sample = 1; sample < SAMPLES; sample++) {
        Vec point = route_at(route, (double)sample / SAMPLES);
        for (int k = 0; k < placing->graph->n_nodes; k++)
            count += k != edge->from && k != edge->to &&
                     node_clearance(&placing->nodes[k], point) < BERTH;
    }
    return count;
}

static bool has_return(const Graph *graph, const Edge *edge)
{
    for (guint k = 0; k < graph->edges->len; k++) {
        const Edge *other = &g_array_index(graph->edges, Edge, k);
        if (other->from == edge->to && other->to == edge->from)
            return true;
    }
    return false;
}

/* An edge that the order does not need bends, and the more the longer it is, so that arcs nest. */
static double natural_bend(const Placing *placing, const Edge *edge, double length)
{
    if (placing->plan == PLAN_SPRINGS)
        return has_return(placing->graph, edge) ? 0.14 * length : 0;
    const int *layers = placing->graph->layers;
    bool in_chain = layers && layers[placing->graph->n_nodes - 1] + 1 == placing->graph->n_nodes;
    if (edge->kind <= EDGE_PLAIN && !(in_chain && ABS(edge->to - edge->from) > 1))
        return 0;
    /* Beside a column there is the width of the names to clear as well. */
    const SceneNode *from = &placing->nodes[edge->from], *to = &placing->nodes[edge->to];
    double upright = fabs(sin(vec_bearing(from->centre, to->centre)));
    return 6 + 0.85 * pow(length, 0.7) + upright * MIN(from->radii.x + to->radii.x, 90) / 4;
}

static Route around_nodes(const Placing *placing, const Edge *edge, Vec from, Vec to)
{
    double natural = natural_bend(placing, edge, vec_distance(from, to));
    Route best = arc(from, to, natural);
    int fewest = collisions(placing, edge, &best);
    for (int detour = 1; detour <= DETOURS && fewest > 0; detour++) {
        /* One that bends already keeps to its side. */
        int steps = natural > 0 ? detour : detour % 2 ? (detour + 1) / 2 : -detour / 2;
        Route route = arc(from, to, natural + steps * DETOUR_STEP / (natural > 0 ? 2.0 : 1));
        int count = collisions(placing, edge, &route);
        if (count < fewest) {
            fewest = count;
            best = route;
        }
    }
    return best;
}

/* The longer a chord, the nearer it comes to the middle. A redundant one never hides in the rim. */
static Route chord(const Edge *edge, Vec from, Vec to)
{
    Vec middle = {0, 0};
    double radius = vec_distance(from, middle), length = vec_distance(from, to);
    bool along_rim = edge->kind <= EDGE_PLAIN && ABS(edge->to - edge->from) == 1;
    if (along_rim)
        return arc(from, to, 0);
    double pull = MIN((14 + 0.4 * length) / radius, 0.7);
    return (Route){{from, vec_between(from, middle, pull), vec_between(to, middle, pull), to}};
}

/* The direction from a node that is furthest from its edges, and from `taken` unless that is NAN.
 */
static double free_bearing(const Placing *placing, int node, double preferred, double taken)
{
    const Graph *graph = placing->graph;
    double best = preferred, widest = -1;
    for (int k = 0; k < BEARINGS; k++) {
        double bearing = preferred + 2 * G_PI * k / BEARINGS;
        double room = fmin(1.4, fabs(remainder(bearing - taken, 2 * G_PI)));
        for (guint e = 0; e < graph->edges->len; e++) {
            const Edge *edge = &g_array_index(graph->edges, Edge, e);
            if ((edge->from == node) == (edge->to == node))
                continue;
            double used = vec_bearing(placing->nodes[node].centre,
                                      placing->nodes[edge->from + edge->to - node].centre);
            room = MIN(room, fabs(remainder(bearing - used, 2 * G_PI)));
        }
        room += 0.1 * cos(bearing - preferred);
        if (room > widest) {
            widest = room;
            best = bearing;
        }
    }
    return best;
}

static double entry_bearing(const Placing *placing)
{
    const Graph *graph = placing->graph;
    return placing->plan == PLAN_RING ? placing->nodes[graph->start].angle + G_PI
                                      : free_bearing(placing, graph->start, G_PI, NAN);
}

Route route_entry(const Placing *placing)
{
    const SceneNode *node = &placing->nodes[placing->graph->start];
    Vec away = vec_polar(1, entry_bearing(placing));
    return arc(vec_add(node->centre, node->radii.x + ENTRY_LENGTH, away),
               vec_add(node->centre, node->radii.x + 1, away), 0);
}

static Route loop(const Placing *placing, int index)
{
    const SceneNode *node = &placing->nodes[index];
    bool entered = placing->graph->accepting && index == placing->graph->start;
    double bearing =
        placing->plan == PLAN_RING
            ? node->angle + G_PI
            : free_bearing(placing, index, -G_PI_2, entered ? entry_bearing(placing) : NAN);
    Vec base = {node->centre.x + (node->radii.x - node->radii.y) * round(cos(bearing)),
                node->centre.y};
    double reach = 10 + 3.4 * node->radii.y;
    return (Route){{base, vec_add(base, reach, vec_polar(1, bearing - 0.62)),
                    vec_add(base, reach, vec_polar(1, bearing + 0.62)), base}};
}

Route route_edge(const Placing *placing, const Edge *edge)
{
    const SceneNode *from = &placing->nodes[edge->from], *to = &placing->nodes[edge->to];
    if (from == to)
        return trimmed(loop(placing, edge->from), from, to);
    return trimmed(placing->plan == PLAN_RING
                       ? chord(edge, from->centre, to->centre)
                       : around_nodes(placing, edge, from->centre, to->centre),
                   from, to);
}
