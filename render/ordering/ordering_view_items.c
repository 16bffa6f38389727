#include "ordering_view_items.h"

#include "json.h"
#include "text.h"

static Lineup *lineup_new(const RepselTask *task)
{
    const RepselOrdering *ordering = task->data;
    int count = ordering->n_items;
    Lineup *lineup = g_new(Lineup, 1);
    *lineup = (Lineup){task, ordering, g_new(int, count), g_new(int, count), g_new(int, count), 1};
    for (int item = 0; item < count; item++) {
        lineup->item_at[item] = lineup->place_of[item] = item;
        lineup->longest_name = MAX(lineup->longest_name, text_width(ordering->names[item]));
    }
    return lineup;
}

static int compare_layers(const void *a, const void *b, void *layer_of)
{
    return ((const int *)layer_of)[*(const int *)a] - ((const int *)layer_of)[*(const int *)b];
}

static void sort_into_layers(Lineup *lineup, int *layer_of)
{
    int count = lineup->ordering->n_items;
    g_qsort_with_data(lineup->item_at, count, sizeof(int), compare_layers, layer_of);
    for (int place = 0; place < count; place++) {
        lineup->place_of[lineup->item_at[place]] = place;
        lineup->layers[place] = layer_of[lineup->item_at[place]];
    }
}

Lineup *lineup_by_layer(const RepselTask *task)
{
    Lineup *lineup = lineup_new(task);
    sort_into_layers(lineup, repsel_ordering_diagram(task)->layers);
    return lineup;
}

Lineup *lineup_by_program(const RepselTask *task, const RepselEvent *program)
{
    Lineup *lineup = lineup_new(task);
    g_autoptr(cJSON) json = cJSON_Parse(program->program_json);
    g_autoptr(GHashTable) ranks = g_hash_table_new(g_str_hash, g_str_equal);
    int rank = 0;
    const cJSON *name;
    cJSON_ArrayForEach(name, cJSON_GetObjectItem(json, "order"))
        g_hash_table_insert(ranks, name->valuestring, GINT_TO_POINTER(rank++));

    g_autofree int *rank_of = g_new(int, lineup->ordering->n_items);
    for (int item = 0; item < lineup->ordering->n_items; item++)
        rank_of[item] = GPOINTER_TO_INT(g_hash_table_lookup(ranks, lineup->ordering->names[item]));
    sort_into_layers(lineup, rank_of);
    return lineup;
}

void lineup_free(Lineup *lineup)
{
    g_free(lineup->item_at);
    g_free(lineup->place_of);
    g_free(lineup->layers);
    g_free(lineup);
}

const char *lineup_name(const Lineup *lineup, int place)
{
    return lineup->ordering->names[lineup->item_at[place]];
}

Edge lineup_edge(const Lineup *lineup, int example, EdgeKind kind)
{
    RepselRelation relation = lineup->ordering->relations[example];
    int left = lineup->place_of[relation.left], right = lineup->place_of[relation.right];
    bool below = lineup->task->outputs[example];
    return (Edge){.from = below ? left : right, .to = below ? right : left, .kind = kind};
}

typedef struct {
    const Lineup *lineup;
    Edge focus;
    const bool *looped; /* by place: a relation of the item with itself is among the edges */
} Naming;

static void write_name(Pen *pen, int place, const void *data)
{
    const Naming *naming = data;
    Edge focus = naming->focus;
    bool touched = focus.heavy && (place == focus.from || place == focus.to);
    pen->box.width -= naming->looped[place];
    pen_write(pen, touched ? STYLE_FOCUS : STYLE_STRONG, "%s", lineup_name(naming->lineup, place));
    pen->box.width += naming->looped[place];
    if (naming->looped[place])
        pen_write(pen, STYLE_NUMBER, "↺");
}

static char *name_of(int place, const void *data)
{
    return g_strdup(lineup_name(((const Naming *)data)->lineup, place));
}

void lineup_draw(Scene *scene, Box box, Scroll *scroll, const Lineup *lineup, GArray *edges,
                 Edge focus)
{
    int count = lineup->ordering->n_items;
    g_autofree bool *looped = g_new0(bool, count);
    for (guint k = 0; k < edges->len; k++) {
        const Edge *edge = &g_array_index(edges, Edge, k);
        looped[edge->from] |= edge->from == edge->to;
    }
    Naming naming = {lineup, focus, looped};
    int name_width = CLAMP((box.width - 8) / 3, 1, lineup->longest_name + 1);
    Graph graph = {count,      lineup->layers, edges,   focus,         name_width,
                   write_name, name_of,        &naming, .steady = true};
    graph_draw(scene, box, scroll, &graph);
}
