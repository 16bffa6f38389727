#include "diagram.h"

#include "legend.h"
#include "routing.h"
#include "vec.h"

enum { MOST_EDGES = 1500, CROWD = 150, PADDING = 8, SAMPLE_COLUMNS = 4, LABEL_RADIUS = 7 };

static const struct {
    Style style;
    Stroke stroke;
    double weight;
} looks[] = {
    [EDGE_MISSING] = {STYLE_TROUBLE, STROKE_DOTTED, 1.8},
    [EDGE_PLAIN] = {STYLE_CHOSEN, STROKE_SOLID, 1.6},
    [EDGE_REDUNDANT] = {STYLE_FAINT, STROKE_DASHED, 0.9},
    [EDGE_BROKEN] = {STYLE_TROUBLE, STROKE_CROSSED, 1},
};

static void add_arrow(Scene *scene, const Edge *edge, const Route *route, double zoom)
{
    SceneCurve curve = {.route = *route,
                        .stroke = looks[edge->kind].stroke,
                        .weight = edge->heavy ? 2.4 : looks[edge->kind].weight,
                        .zoom = zoom};
    scene_curve(scene, edge->heavy ? STYLE_FOCUS : looks[edge->kind].style, curve);
}

/* How far a label is from every node, every label and every other arrow so far. */
static double elbow_room(const Scene *sketch, const SceneNode *label, const Route *own)
{
    double room = 6;
    for (guint k = 0; k < sketch->items->len; k++) {
        const Item *item = &g_array_index(sketch->items, Item, k);
        if (item->kind == ITEM_NODE) {
            room = MIN(room, node_clearance(label, item->node.centre) - item->node.radii.x);
            continue;
        }
        for (int t = 0; t <= 24 && vec_distance(item->curve.route.points[0], own->points[0]) > 0;
             t++)
            room = MIN(room, node_clearance(label, route_at(&item->curve.route, t / 24.0)));
    }
    return room;
}

/* Beside its arrow, and as near the middle as the rest allows. */
static void add_label(Scene *sketch, const Edge *edge, const Route *route)
{
    static const double stops[] = {0.5, 0.38, 0.62, 0.26, 0.74};
    Vec radii = {MAX(placing_text_width(edge->label) / 2, LABEL_RADIUS - 2), LABEL_RADIUS - 2};
    SceneNode best = {};
    double most = -INFINITY;
    for (size_t k = 0; k < (edge->from == edge->to ? 1 : 2 * G_N_ELEMENTS(stops)); k++) {
        double t = stops[k / 2];
        double normal = vec_bearing(route_at(route, t - 0.01), route_at(route, t + 0.01)) +
                        (k % 2 ? G_PI_2 : -G_PI_2);
        double gap = LABEL_RADIUS + 2 + (radii.x - radii.y) * fabs(cos(normal));
        SceneNode label = {vec_add(route_at(route, t), gap, vec_polar(1, normal)), radii,
                           OUTLINE_NONE, .zoom = 1};
        double room = elbow_room(sketch, &label, route);
        if (room > most) {
            most = room;
            best = label;
        }
    }
    scene_node(sketch, edge->heavy ? STYLE_FOCUS : STYLE_PLAIN, best, edge->label);
}

/* The lightest first, so that they lie underneath. A crowd of them is thinned evenly. */
static GArray *edges_to_draw(const Graph *graph)
{
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    guint stride = divide_up(MAX((int)graph->edges->len, 1), MOST_EDGES);
    for (int rank = 0; rank < 3; rank++)
        for (guint k = 0; k < graph->edges->len; k++) {
            const Edge *edge = &g_array_index(graph->edges, Edge, k);
            bool light = edge->kind > EDGE_PLAIN;
            if (rank == (edge->heavy ? 2 : !light) && (rank > 0 || k % stride == 0))
                g_array_append_vals(edges, edge, 1);
        }
    return edges;
}

static void add_nodes(Scene *sketch, const Placing *placing)
{
    const Graph *graph = placing->graph;
    for (int k = 0; k < graph->n_nodes; k++) {
        Edge focus = graph->focus;
        bool touched = focus.heavy && (k == focus.to || (k == focus.from && !graph->accepting));
        bool accepting = graph->accepting && graph->accepting[k];
        scene_node(sketch,
                   touched     ? STYLE_FOCUS
                   : accepting ? STYLE_SUCCESS
                               : STYLE_PLAIN,
                   placing->nodes[k], placing->names[k]);
    }
}

/* At full size, wherever the placing puts it. */
static Scene *sketch_of(const Placing *placing, const GArray *edges)
{
    Scene *sketch = scene_new(0, 0);
    g_autofree Route *routes = g_new(Route, edges->len);
    for (guint k = 0; k < edges->len; k++) {
        const Edge *edge = &g_array_index(edges, Edge, k);
        routes[k] = route_edge(placing, edge);
        bool faded = edges->len > CROWD && edge->kind > EDGE_PLAIN && !edge->heavy;
        add_arrow(sketch, edge, &routes[k], faded ? 0.5 : placing->plan == PLAN_RING ? 0.75 : 1);
    }
    if (placing->graph->accepting) {
        Route entry = route_entry(placing);
        add_arrow(sketch, &(Edge){.kind = EDGE_PLAIN}, &entry, 1);
    }
    add_nodes(sketch, placing);
    for (guint k = 0; k < edges->len && placing->plan != PLAN_RING; k++)
        if (g_array_index(edges, Edge, k).label)
            add_label(sketch, &g_array_index(edges, Edge, k), &routes[k]);
    return sketch;
}

typedef struct {
    Vec low, high;
} Bounds;

static void include(Bounds *bounds, Vec point, Vec radii)
{
    bounds->low =
        (Vec){MIN(bounds->low.x, point.x - radii.x), MIN(bounds->low.y, point.y - radii.y)};
    bounds->high =
        (Vec){MAX(bounds->high.x, point.x + radii.x), MAX(bounds->high.y, point.y + radii.y)};
}

static Bounds bounds_of(const Scene *sketch)
{
    Bounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (guint k = 0; k < sketch->items->len; k++) {
        const Item *item = &g_array_index(sketch->items, Item, k);
        if (item->kind == ITEM_NODE) {
            const SceneNode *node = &item->node;
            include(&bounds, node->centre, node->radii);
            if (node->outline == OUTLINE_DOT)
                include(&bounds,
                        vec_add(node->centre, placing_text_width(item->text) + 8,
                                vec_polar(1, node->angle)),
                        node->radii);
            continue;
        }
        for (int t = 0; t <= 8; t++)
            include(&bounds, route_at(&item->curve.route, t / 8.0), (Vec){0, 0});
    }
    return bounds;
}

/* Copies the sketch, with each point p at `origin` + `zoom` * p. */
static void transfer(Scene *scene, const Scene *sketch, Vec origin, double zoom)
{
    for (guint k = 0; k < sketch->items->len; k++) {
        Item item = g_array_index(sketch->items, Item, k);
        if (item.kind == ITEM_NODE) {
            item.node.centre = vec_add(origin, zoom, item.node.centre);
            item.node.radii = vec_add((Vec){0, 0}, zoom, item.node.radii);
            item.node.zoom *= zoom;
            scene_node(scene, item.style, item.node, item.text);
        } else {
            for (int p = 0; p < 4; p++)
                item.curve.route.points[p] = vec_add(origin, zoom, item.curve.route.points[p]);
            item.curve.zoom *= zoom;
            scene_curve(scene, item.style, item.curve);
        }
    }
}

void diagram_draw(Scene *scene, Box box, const Scroll *scroll, const Graph *graph)
{
    g_auto(Placing) placing = placing_of(graph, scroll->fit->across);
    g_autoptr(GArray) edges = edges_to_draw(graph);
    g_autoptr(Scene) sketch = sketch_of(&placing, edges);
    Bounds bounds = bounds_of(sketch);
    Vec size = vec_add(vec_add(bounds.high, -1, bounds.low), 2, (Vec){PADDING, PADDING});
    scroll_want(scroll, box, (int)ceil(size.x / CELL_WIDTH), (int)ceil(size.y / CELL_HEIGHT));
    scroll_omit(scroll, (int)edges->len, (int)graph->edges->len, "arrow");
    if (graph->accepting && placing.plan == PLAN_RING)
        scroll_omit(scroll, 0, (int)graph->edges->len, "label");

    double zoom = MIN(MIN(box.width * CELL_WIDTH / size.x, box.height * CELL_HEIGHT / size.y), 1);
    Vec middle = {(box.x + box.width / 2.0) * CELL_WIDTH, (box.y + box.height / 2.0) * CELL_HEIGHT};
    transfer(scene, sketch, vec_add(middle, -zoom, vec_between(bounds.low, bounds.high, 0.5)),
             zoom);
}

void diagram_explain(Pen *legend, const Edge *edge, const char *meaning)
{
    if (!legend_make_room(legend, SAMPLE_COLUMNS + 1 + text_width(meaning)))
        return;
    Vec from = {(legend->box.x + legend->column + 1) * CELL_WIDTH,
                (legend->box.y + legend->row + 0.5) * CELL_HEIGHT};
    Route route;
    for (int k = 0; k < 4; k++)
        route.points[k] = (Vec){from.x + k * (SAMPLE_COLUMNS - 1.0) * CELL_WIDTH / 3, from.y};
    add_arrow(legend->scene, edge, &route, 1);
    legend->column += SAMPLE_COLUMNS;
    pen_write(legend, STYLE_PLAIN, " %s", meaning);
}
