#include "ordering/reader.h"

#include "error.h"
#include "ordering/document.h"
#include "ordering/formats.h"
#include "ordering/graph.h"
#include "ordering/scripts.h"

static const char *form_name(Form form)
{
    return form == FORM_SIGNS ? "comparisons" : form == FORM_WORDS ? "tsort pairs" : "a table";
}

/* Names are taken as they are spelled, which is worth a word if two differ only in case or width.
 */
static void mention_lookalikes(GString *text, const RepselOrdering *ordering)
{
    g_autoptr(GHashTable) by_look = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **name = ordering->names; *name; name++) {
        g_autofree char *folded = g_utf8_casefold(*name, -1);
        g_autofree char *look = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
        const char *other = g_hash_table_lookup(by_look, look);
        if (other) {
            g_string_append_printf(text, "; '%s' and '%s' are different items", other, *name);
            return;
        }
        g_hash_table_insert(by_look, g_steal_pointer(&look), *name);
    }
}

static char *explain_reading(const Ordering *ordering, int first_line)
{
    int n_items = ordering->base.n_items;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d item%s, given as %s", n_items, n_items == 1 ? "" : "s",
                    form_name(ordering->style.form));
    if (first_line)
        g_string_append_printf(text, " from line %d", first_line);
    if (ordering->style.reversed)
        g_string_append(text, ", the upper item first");
    mention_lookalikes(text, &ordering->base);
    return g_string_free(text, FALSE);
}

/* `lines` tells where each example first stands. */
static char *explain_cycle(const Ordering *ordering, const int *lines)
{
    enum { MOST_SHOWN = 20 };
    g_autoptr(GArray) cycle = graph_cycle(ordering);
    if (!cycle)
        return NULL;
    GString *text = g_string_new("the relations form a cycle: ");
    for (guint k = 0; k < MIN(cycle->len, MOST_SHOWN); k++) {
        int example = g_array_index(cycle, int, k);
        g_string_append(text, k ? ", " : "");
        ordering_append_relation(text, ordering, example);
        g_string_append_printf(text, " (line %d)", lines[example]);
    }
    if (cycle->len > MOST_SHOWN)
        g_string_append_printf(text, " and %u more", cycle->len - MOST_SHOWN);
    return g_string_free(text, FALSE);
}

bool ordering_read(RepselTask *task, GBytes *content, const RepselOptions *, GError **error)
{
    g_autoptr(Document) document = document_read(content, NULL, error);
    if (!document)
        return false;
    const GArray *statements = document->statements->list;
    if (statements->len == 0)
        return fail(error, REPSEL_ERROR_INPUT, "there is no relation, such as a < b");

    g_autoptr(Ordering) ordering = ordering_new((int)statements->len);
    g_autofree int *lines = g_new(int, statements->len);
    for (guint k = 0; k < statements->len; k++) {
        Statement statement = g_array_index(statements, Statement, k);
        int left = ordering_add_item(ordering, statement.left);
        int right = ordering_add_item(ordering, statement.right);
        if (left < 0 || right < 0)
            return fail(error, REPSEL_ERROR_INPUT, "line %d: too many items: the limit is %d",
                        statement.line, MAX_ITEMS);
        if (ordering_add(ordering, (RepselRelation){left, right}, statement.output))
            lines[ordering->n_examples - 1] = statement.line;
    }
    ordering->style = document->style;
    document->style.header = NULL;

    task->reading = explain_reading(ordering, document->first_line);
    task->contradiction = explain_cycle(ordering, lines);
    task->n_examples = ordering->n_examples;
    task->outputs = ordering->outputs;
    task->data = g_steal_pointer(&ordering);
    return true;
}

/* The example as it is spelled, else the one that says the same; -1 if there is neither. */
static int find_example(const Ordering *ordering, Statement statement)
{
    int left = ordering_find_item(ordering, statement.left);
    int right = ordering_find_item(ordering, statement.right);
    if (left < 0 || right < 0)
        return -1;
    int example = ordering_find(ordering, (RepselRelation){left, right}, statement.output);
    if (example >= 0 || left == right)
        return example;
    return ordering_find(ordering, (RepselRelation){right, left}, !statement.output);
}

bool ordering_read_subset(const RepselTask *task, GBytes *content, GArray *examples, GError **error)
{
    if (script_is_export(content))
        return script_read_subset(task->data, content, examples, error);
    g_autoptr(Document) document = document_read(content, task->data, error);
    if (!document)
        return false;
    const Statements *statements = document->statements;
    for (guint k = 0; k < statements->list->len; k++) {
        Statement statement = g_array_index(statements->list, Statement, k);
        int example = find_example(task->data, statement);
        if (example < 0)
            return fail(error, REPSEL_ERROR_INPUT, "line %d: the task has no relation %s %s %s",
                        statement.line, statement.left,
                        statement.output ? "<" : ">=", statement.right);
        g_array_append_val(examples, example);
    }
    return true;
}
