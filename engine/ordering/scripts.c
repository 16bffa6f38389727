#include "ordering/scripts.h"

#include <string.h>

#include "error.h"
#include "lines.h"

/* A script is an opening, a line for each item, a line for each relation, and a closing. */
typedef struct {
    const char *opening, *closing;
    void (*item)(GString *text, const char *name);
    void (*relation)(GString *text, const Ordering *ordering, int example);
} Language;

static void dot_item(GString *text, const char *name)
{
    g_string_append(text, "  ");
    append_dot_string(text, name);
    g_string_append_c(text, ';');
}

static void dot_relation(GString *text, const Ordering *ordering, int example)
{
    Edge edge = ordering_edge(ordering, example);
    g_string_append(text, "  ");
    append_dot_string(text, ordering->base.names[edge.lower]);
    g_string_append(text, " -> ");
    append_dot_string(text, ordering->base.names[edge.upper]);
    g_string_append(text, ordering->outputs[example] ? ";" : " [style=dashed];");
}

/* The prefix keeps a name such as `and` from meaning anything. */
static void append_symbol(GString *text, const char *name)
{
    g_string_append(text, " |rank ");
    g_string_append_uri_escaped(text, name, " " G_URI_RESERVED_CHARS_ALLOWED_IN_PATH, TRUE);
    g_string_append_c(text, '|');
}

static void smt_item(GString *text, const char *name)
{
    g_string_append(text, "(declare-const");
    append_symbol(text, name);
    g_string_append(text, " Int)");
}

/* Different items never tie, so `>=` between them is strict. */
static void smt_relation(GString *text, const Ordering *ordering, int example)
{
    RepselRelation relation = ordering->base.relations[example];
    const char *sign = ordering->outputs[example]        ? "<"
                       : relation.left == relation.right ? ">="
                                                         : ">";
    g_string_append_printf(text, "(assert (%s", sign);
    append_symbol(text, ordering->base.names[relation.left]);
    append_symbol(text, ordering->base.names[relation.right]);
    g_string_append(text, "))");
}

static const Language dot = {"digraph subset {\n  rankdir=BT;\n", "}\n", dot_item, dot_relation};
static const Language smt = {
    "(set-logic QF_LIA)\n"
    "; Sort the items by rank, breaking ties at will, for an order that fits.\n",
    "(check-sat)\n(get-model)\n", smt_item, smt_relation};

static GBytes *write_script(const Language *language, const RepselState *state)
{
    const Ordering *ordering = state->task->data;
    GString *text = g_string_new(language->opening);
    for (int item = 0; item < ordering->base.n_items; item++) {
        language->item(text, ordering->base.names[item]);
        g_string_append_c(text, '\n');
    }
    for (int k = 0; k < state->n_subset; k++) {
        language->relation(text, ordering, state->subset[k].example);
        g_string_append_c(text, '\n');
    }
    return g_string_free_to_bytes(g_string_append(text, language->closing));
}

GBytes *script_write_dot(const RepselState *state)
{
    return write_script(&dot, state);
}

GBytes *script_write_smt(const RepselState *state)
{
    return write_script(&smt, state);
}

static bool is_written_in(const Language *language, GBytes *content)
{
    gsize size, length = strcspn(language->opening, "\n");
    const char *bytes = g_bytes_get_data(content, &size);
    return line_stop(bytes, bytes + size) == bytes + length &&
           memcmp(bytes, language->opening, length) == 0;
}

static void define(GHashTable *meanings, const char *line, int example)
{
    g_hash_table_insert(meanings, g_strstrip(g_strdup(line)), GINT_TO_POINTER(example));
}

/* Every line that a script for this task can have, and the example that it states, or -1. */
static GHashTable *possible_lines(const Language *language, const Ordering *ordering)
{
    GHashTable *meanings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *frame = g_strconcat(language->opening, language->closing, NULL);
    g_auto(GStrv) frame_lines = g_strsplit(frame, "\n", -1);
    for (char **line = frame_lines; *line; line++)
        define(meanings, *line, -1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int item = 0; item < ordering->base.n_items; item++) {
        language->item(g_string_truncate(text, 0), ordering->base.names[item]);
        define(meanings, text->str, -1);
    }
    for (int e = 0; e < ordering->n_examples; e++) {
        language->relation(g_string_truncate(text, 0), ordering, e);
        define(meanings, text->str, e);
    }
    return meanings;
}

bool script_is_export(GBytes *content)
{
    return is_written_in(&dot, content) || is_written_in(&smt, content);
}

bool script_read_subset(const Ordering *ordering, GBytes *content, GArray *examples, GError **error)
{
    g_autoptr(GArray) lines = lines_split(content, error);
    if (!lines)
        return false;
    g_autoptr(GHashTable) meanings =
        possible_lines(is_written_in(&dot, content) ? &dot : &smt, ordering);
    for (guint k = 0; k < lines->len; k++) {
        Line line = g_array_index(lines, Line, k);
        gpointer meaning;
        if (!g_hash_table_lookup_extended(meanings, g_strstrip(line.text), NULL, &meaning))
            return fail(error, REPSEL_ERROR_INPUT, "line %d: not a line that this task exports",
                        line.number);
        int example = GPOINTER_TO_INT(meaning);
        if (example >= 0)
            g_array_append_val(examples, example);
    }
    return true;
}
