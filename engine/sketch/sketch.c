#include "sketch/sketch.h"

#include "export.h"
#include "sketch/conflict.h"
#include "sketch/formats.h"
#include "sketch/problem.h"
#include "sketch/search.h"

static const Approach approach = {
    .fastest_method = "cegis",
    .threshold = 1, /* until the committee is unanimous on every row */
    .solvers = (const char *const[]){"z3", NULL},
};
static const NamedSpace spaces[] = {{"any", .approach = &approach}, {}};

static bool read_subset(const RepselTask *task, GBytes *content, GArray *examples, GError **error)
{
    const Problem *problem = task->data;
    return table_find_rows(problem->table, content, examples, error);
}

static char *describe(const RepselTask *task, int example)
{
    const Problem *problem = task->data;
    return g_strdup_printf("line %d", problem->table->lines[example]);
}

static void append_input(GString *json, const RepselTask *task, int example)
{
    const RepselSketch *sketch = task->data;
    g_auto(GStrv) cells = repsel_sketch_cells(task, example);
    for (int c = 0; c < sketch->n_columns; c++) {
        json_append_string(g_string_append_c(json, c ? ',' : '{'), sketch->columns[c]);
        json_append_string(g_string_append_c(json, ':'), cells[c]);
    }
    g_string_append_c(json, '}');
}

static int find_input(const RepselTask *task, const cJSON *input)
{
    const Problem *problem = task->data;
    g_autofree const char **cells = g_new(const char *, problem->outline.n_columns);
    for (int c = 0; c < problem->outline.n_columns; c++)
        cells[c] = cJSON_GetStringValue(
            cJSON_GetObjectItemCaseSensitive(input, problem->outline.columns[c]));
    return table_find_cells(problem->table, cells);
}

static void digest(const RepselTask *task, GChecksum *checksum)
{
    const Problem *problem = task->data;
    const Rows *rows = &problem->table->rows;
    for (const Column *column = rows->columns; column < rows->columns + rows->n_columns; column++)
        for (int row = 0; row < rows->n_rows; row++) {
            Value value = column_value(column, row);
            gint64 words[] = {GINT64_TO_LE(value.numerator), GINT64_TO_LE(value.denominator)};
            g_checksum_update(checksum, (const guchar *)words, sizeof words);
            if (value.large)
                g_checksum_update(checksum, (const guchar *)value.large, -1);
        }
}

static double magnitude(const Column *column, RepselSort sort, int row)
{
    Value value = column_value(column, row);
    return sort.kind == REPSEL_BITS ? (double)(guint64)value.numerator
                                    : (double)value.numerator / (double)value.denominator;
}

/* A tester's boundary values. */
static void heuristic(const RepselTask *task, bool *taken)
{
    const Problem *problem = task->data;
    const Rows *rows = &problem->table->rows;
    for (const Column *column = rows->columns; column < rows->columns + rows->n_columns; column++) {
        RepselSort sort = problem->script->constants[column->constant].sort;
        int least = 0, greatest = 0;
        for (int row = 1; row < rows->n_rows; row++) {
            double here = magnitude(column, sort, row);
            least = here < magnitude(column, sort, least) ? row : least;
            greatest = here > magnitude(column, sort, greatest) ? row : greatest;
        }
        taken[least] = taken[greatest] = true;
    }
}

static void evaluate(const RepselTask *task, const void *program, bool *outputs)
{
    const Problem *problem = task->data;
    const Filling *filling = program;
    evaluator_run(problem->evaluator, filling->values, 0, task->n_examples, outputs);
}

static char *program_text(const RepselTask *task, const void *program)
{
    const Problem *problem = task->data;
    const Filling *filling = program;
    GString *text = g_string_new(problem->outline.n_holes ? "" : "# the sketch has no holes\n");
    for (int h = 0; h < problem->outline.n_holes; h++) {
        const RepselConstant *hole = &problem->outline.holes[h];
        g_autofree char *value = value_text(&filling->values[problem->holes[h]], hole->sort);
        g_string_append_printf(text, "%s = %s\n", hole->name, value);
    }
    return g_string_free(text, FALSE);
}

static cJSON *program_json(const RepselTask *task, const void *program)
{
    const Problem *problem = task->data;
    const Filling *filling = program;
    cJSON *json = cJSON_CreateObject(), *holes = cJSON_AddObjectToObject(json, "holes");
    for (int h = 0; h < problem->outline.n_holes; h++) {
        const RepselConstant *hole = &problem->outline.holes[h];
        g_autofree char *literal = value_literal(&filling->values[problem->holes[h]], hole->sort);
        cJSON_AddStringToObject(holes, hole->name, literal);
    }
    return json;
}

/* Exports copy it into SMT-LIB. */
static bool is_literal(const cJSON *json)
{
    return cJSON_IsString(json) &&
           g_regex_match_simple("^(true|false|#[xb][0-9a-f]+|[-/(). 0-9]+)$", json->valuestring, 0,
                                0);
}

static bool is_program(const RepselTask *task, const cJSON *json)
{
    const RepselSketch *sketch = task->data;
    const cJSON *holes = cJSON_GetObjectItem(json, "holes");
    for (int h = 0; h < sketch->n_holes; h++)
        if (!is_literal(cJSON_GetObjectItemCaseSensitive(holes, sketch->holes[h].name)))
            return false;
    return cJSON_IsObject(holes);
}

static void free_program(void *program)
{
    filling_free(program);
}

static void add_rows(cJSON *result, const char *name, const RepselTask *task, const int *rows,
                     int count)
{
    const RepselSketch *sketch = task->data;
    cJSON *list = cJSON_AddArrayToObject(result, name);
    for (int k = 0; k < count; k++) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddNumberToObject(entry, "line", sketch->lines[rows[k]]);
        add_input(entry, task, rows[k]);
        cJSON_AddItemToArray(list, entry);
    }
}

static void add_findings(const RepselState *state, cJSON *result)
{
    const RepselEvent *last = state->last;
    if (last->status == REPSEL_UNSATISFIABLE) {
        add_rows(result, "conflict", state->task, last->conflict, last->n_conflicting);
        add_rows(result, "suspects", state->task, last->suspects, last->n_suspects);
    }
    if (!last->determined) {
        cJSON_AddNullToObject(result, "undetermined");
        return;
    }
    cJSON *names = cJSON_AddArrayToObject(result, "undetermined");
    cJSON *values = cJSON_AddObjectToObject(result, "alternatives");
    for (int k = 0; k < last->n_open_holes; k++) {
        const RepselOpenHole *hole = &last->open_holes[k];
        cJSON_AddItemToArray(names, cJSON_CreateString(hole->name));
        cJSON_AddItemToObject(values, hole->name,
                              cJSON_CreateStringArray((const char *const *)hole->values, 2));
    }
}

const RepselDomain sketch_domain = {
    .terms = {.name = "sketch",
              .example = "row",
              .program = "program",
              .outputs = {"violated", "satisfied"},
              .heuristic = "with a column's least or greatest value"},
    .second_file = "table",
    .resembles = script_likelihood,
    .read = problem_read,
    .read_subset = read_subset,
    .free_data = problem_free,
    .describe = describe,
    .append_input = append_input,
    .find_input = find_input,
    .digest = digest,

    .fraction = 0.01,
    .sampler_new = sketch_sampler_new,
    .heuristic = heuristic,

    .spaces = spaces,
    .counterexample = "random", /* the first of a sorted table would move a threshold by one row */
    .explain = sketch_explain,
    .trial_timeout = 5,
    .synthesizer_new = sketch_synthesizer_new,
    .checker_new = sketch_checker_new,

    .evaluate = evaluate,
    .program_text = program_text,
    .program_json = program_json,
    .is_program = is_program,
    .free_program = free_program,

    .add_findings = add_findings,
    .formats = sketch_formats,
};
