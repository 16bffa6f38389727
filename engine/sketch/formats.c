#include "sketch/formats.h"

#include "json.h"
#include "sketch/formula.h"
#include "sketch/problem.h"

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

/* Z3 prints the assertions, since the sketch's own definitions may refer to columns. */
static void append_function(GString *text, const char *name, const Problem *problem)
{
    const Rows *rows = &problem->table->rows;
    g_string_append_printf(text, "(define-fun %s (", name);
    for (int c = 0; c < rows->n_columns; c++) {
        append_constant(text, "", &problem->script->constants[rows->columns[c].constant], "");
        g_string_append(text, c + 1 < rows->n_columns ? ") " : ")");
    }
    g_autoptr(Formula) formula = formula_new(problem->script, NULL); /* it has been read before */
    g_string_append_printf(text, ") Bool\n%s)\n",
                           Z3_ast_to_string(formula->context, formula->holds));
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
    return g_string_free_to_bytes(g_string_append(text, "(check-sat)\n(get-model)\n"));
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
    {0},
};
