#include "ordering/relations.h"

static_assert(MAX_ITEMS <= G_MAXUINT / MAX_ITEMS);

static gpointer key_of(RepselRelation relation)
{
    return GUINT_TO_POINTER((guint)relation.left * MAX_ITEMS + relation.right);
}

static int number_at(GHashTable *table, gconstpointer key)
{
    gpointer number;
    return g_hash_table_lookup_extended(table, key, NULL, &number) ? GPOINTER_TO_INT(number) : -1;
}

Ordering *ordering_new(int capacity)
{
    Ordering *ordering = g_new(Ordering, 1);
    *ordering = (Ordering){
        .base = {.names = g_new0(char *, 2 * MIN(capacity, MAX_ITEMS) + 1),
                 .relations = g_new(RepselRelation, capacity)},
        .outputs = g_new(bool, capacity),
        .style = {.form = FORM_SIGNS},
        .items = g_hash_table_new(g_str_hash, g_str_equal),
        .examples = {g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)},
    };
    return ordering;
}

void ordering_free(Ordering *ordering)
{
    g_hash_table_unref(ordering->examples[false]);
    g_hash_table_unref(ordering->examples[true]);
    g_hash_table_unref(ordering->items);
    g_strfreev(ordering->base.names);
    g_free(ordering->base.relations);
    g_free(ordering->outputs);
    g_free(ordering->style.header);
    if (ordering->diagram) {
        g_free(ordering->diagram->essential);
        g_free(ordering->diagram->layers);
        g_free(ordering->diagram);
    }
    g_free(ordering);
}

int ordering_find_item(const Ordering *ordering, const char *name)
{
    return number_at(ordering->items, name);
}

int ordering_add_item(Ordering *ordering, const char *name)
{
    int item = ordering_find_item(ordering, name);
    if (item >= 0 || ordering->base.n_items == MAX_ITEMS)
        return item;
    item = ordering->base.n_items++;
    ordering->base.names[item] = g_strdup(name);
    g_hash_table_insert(ordering->items, ordering->base.names[item], GINT_TO_POINTER(item));
    return item;
}

int ordering_find(const Ordering *ordering, RepselRelation relation, bool output)
{
    return number_at(ordering->examples[output], key_of(relation));
}

bool ordering_add(Ordering *ordering, RepselRelation relation, bool output)
{
    if (ordering_find(ordering, relation, output) >= 0)
        return false;
    int example = ordering->n_examples++;
    ordering->base.relations[example] = relation;
    ordering->outputs[example] = output;
    g_hash_table_insert(ordering->examples[output], key_of(relation), GINT_TO_POINTER(example));
    return true;
}

int ordering_twin(const Ordering *ordering, int example)
{
    RepselRelation r = ordering->base.relations[example];
    return ordering_find(ordering, (RepselRelation){r.right, r.left}, !ordering->outputs[example]);
}
