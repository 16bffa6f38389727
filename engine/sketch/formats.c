#include "sketch/formats.h"

#include "json.h"
#include "sketch/formula.h"
#include "sketch/problem.h"
#include "sketch/terms.h"

static GBytes *write_rows(const RepselState *state)
{
    const Problem *problem = state->task->data;
    g_autofree int *rows = g_new(int, state->n_subset);
    for (int k = 0; k < state->n_subset; k++)
        rows[k] = state->subset[k].example;
    return table_excerpt(problem->table, rows, state->n_subset);
}

/* Bars keep any name from being taken for syntax, and a script's names hold none. */
static void append_constant(GString *text, const char *before, const RepselConstant *constant,
                            const char *between)
{
    g_autofree char *sort = sort_name(constant->sort);
    g_string_append_printf(text, "(%s|%s| %s%s", before, constant->name, between, sort);
}

/* A name for the sketch as a function, which is longer than any constant's that starts alike. */
static char *function_name(const Script *script)
{
    GString *name = g_string_new("row");
    for (int k = 0; k < script->n_constants; k++)
        while (g_str_has_prefix(script->constants[k].name, name->str))
            g_string_append_c(name, '_');
    return g_string_free(name, FALSE);
}

static GHashTable *count_uses(Z3_context context, const GPtrArray *terms)
{
    GHashTable *uses = g_hash_table_new(NULL, NULL);
    for (guint t = 0; t < terms->len; t++)
        for (int i = 0; i < term_count(context, terms->pdata[t]); i++) {
            Z3_ast operand = term_operand(context, terms->pdata[t], i);
            int before = GPOINTER_TO_INT(g_hash_table_lookup(uses, operand));
            g_hash_table_insert(uses, operand, GINT_TO_POINTER(before + 1));
        }
    return uses;
}

/* Z3's printer takes exponential time over terms that are shared, as a checksum's are. So each of
 * those is bound by a let first, to a name that starts with `prefix`. */
static void append_term(GString *text, Z3_context context, Z3_ast root, const char *prefix)
{
    g_autoptr(GHashTable) spelled = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) terms = terms_within(context, root, spelled);
    g_autoptr(GHashTable) uses = count_uses(context, terms);
    Z3_ast_vector kept = Z3_mk_ast_vector(context);
    Z3_ast_vector_inc_ref(context, kept);
    int n_lets = 0;
    for (guint t = 0; t < terms->len; t++) {
        Z3_ast term = terms->pdata[t];
        int count = term_count(context, term);
        g_autofree Z3_ast *operands = g_new(Z3_ast, count);
        for (int i = 0; i < count; i++)
            operands[i] = g_hash_table_lookup(spelled, term_operand(context, term, i));
        Z3_ast spelling = Z3_update_term(context, term, count, operands);
        Z3_ast_vector_push(context, kept, spelling);
        if (count && GPOINTER_TO_INT(g_hash_table_lookup(uses, term)) > 1) {
            g_autofree char *name = g_strdup_printf("%s%d", prefix, ++n_lets);
            g_string_append_printf(text, "(let ((%s %s))\n", name,
                                   Z3_ast_to_string(context, spelling));
            spelling = Z3_mk_const(context, Z3_mk_string_symbol(context, name),
                                   Z3_get_sort(context, term));
            Z3_ast_vector_push(context, kept, spelling);
        }
        g_hash_table_insert(spelled, term, spelling);
    }
    g_string_append(text, Z3_ast_to_string(context, g_hash_table_lookup(spelled, root)));
    while (n_lets-- > 0)
        g_string_append_c(text, ')');
    Z3_ast_vector_dec_ref(context, kept);
}

/* The assertions come from Z3, since the sketch's own definitions may refer to columns. */
static void append_function(GString *text, const char *name, const Problem *problem)
{
    const Rows *rows = &problem->table->rows;
    g_string_append_printf(text, "(define-fun %s (", name);
    for (int c = 0; c < rows->n_columns; c++) {
        append_constant(text, "", &problem->script->constants[rows->columns[c].constant], "");
        g_string_append(text, c + 1 < rows->n_columns ? ") " : ")");
    }
    g_autoptr(Formula) formula = formula_new(problem->script, NULL); /* it has been read before */
    append_term(g_string_append(text, ") Bool\n"), formula->context, formula->holds, name);
    g_string_append(text, ")\n");
}

static void append_row(GString *text, const char *name, const Problem *problem, int row)
{
    const Rows *rows = &problem->table->rows;
    g_string_append_printf(text, "(assert (%s", name);
    for (const Column *column = rows->columns; column < rows->columns + rows->n_columns; column++) {
        Value value = column_value(column, row);
        g_autofree char *literal =
            value_literal(&value, problem->script->constants[column->constant].sort);
        g_string_append_printf(text, " %s", literal);
    }
    g_string_append_printf(text, ")) ; line %d\n", problem->table->lines[row]);
}

static GBytes *write_script(const RepselState *state)
{
    const Problem *problem = state->task->data;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "; %d of the table's %d rows\n", state->n_subset,
                    state->task->n_examples);
    for (int h = 0; h < problem->outline.n_holes; h++) {
        append_constant(text, "declare-const ", &problem->outline.holes[h], "");
        g_string_append(text, ")\n");
    }
    g_autofree char *name = function_name(problem->script);
    append_function(text, name, problem);
    for (int k = 0; k < state->n_subset; k++)
        append_row(text, name, problem, state->subset[k].example);
    /* Under get-model, Z3 4.8 also prints the function, and trips over it. */
    g_string_append(text, "(check-sat)\n");
    for (int h = 0; h < problem->outline.n_holes; h++)
        g_string_append_printf(text, "(get-value (|%s|))\n", problem->outline.holes[h].name);
    return g_string_free_to_bytes(text);
}

static GBytes *write_definitions(const RepselState *state)
{
    const RepselSketch *sketch = state->task->data;
    g_autoptr(cJSON) program = cJSON_Parse(state->candidate->program_json);
    const cJSON *holes = cJSON_GetObjectItem(program, "holes");
    GString *text = g_string_new(sketch->n_holes ? "" : "; the sketch has no holes\n");
    for (const RepselConstant *hole = sketch->holes; hole < sketch->holes + sketch->n_holes;
         hole++) {
        append_constant(text, "define-fun ", hole, "() ");
        g_string_append_printf(text, " %s)\n",
                               cJSON_GetObjectItemCaseSensitive(holes, hole->name)->valuestring);
    }
    return g_string_free_to_bytes(text);
}

const RepselFormat sketch_formats[] = {
    {REPSEL_EXPORT_RESULT, ".csv", "Subset as rows of the table", write_rows},
    {REPSEL_EXPORT_RESULT, ".smt2", "Subset as SMT-LIB", write_script},
    {REPSEL_EXPORT_PROGRAM, ".smt2", "Program as SMT-LIB", write_definitions},
    {},
};
