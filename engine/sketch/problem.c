#include "sketch/problem.h"

#include "file.h"

static void outline(Problem *problem)
{
    const Script *script = problem->script;
    const Table *table = problem->table;
    RepselSketch *sketch = &problem->outline;
    *sketch = (RepselSketch){.holes = g_new(RepselConstant, script->n_constants),
                             .n_columns = (int)g_strv_length(table->header),
                             .columns = table->header,
                             .lines = table->lines};
    sketch->used = g_new(bool, sketch->n_columns);
    g_autofree bool *in_table = g_new0(bool, script->n_constants);
    for (int c = 0; c < sketch->n_columns; c++) {
        sketch->used[c] = table->constant[c] >= 0;
        if (sketch->used[c])
            in_table[table->constant[c]] = true;
    }
    problem->holes = g_new(int, script->n_constants);
    for (int k = 0; k < script->n_constants; k++)
        if (!in_table[k]) {
            problem->holes[sketch->n_holes] = k;
            sketch->holes[sketch->n_holes++] = script->constants[k];
        }
}

/* The declarations on consecutive lines around a constant's. */
static void find_block(const Script *script, int constant, int *first, int *last)
{
    const RepselConstant *all = script->constants;
    for (*first = constant; *first > 0 && all[*first - 1].line + 1 >= all[*first].line;)
        --*first;
    for (*last = constant;
         *last + 1 < script->n_constants && all[*last].line + 1 >= all[*last + 1].line;)
        ++*last;
}

/* A constant with no column is a hole by rule. But people declare their columns together, so one
 * that stands among them, apart from the other holes, may have lost its column. */
static char *word_doubt(const Problem *problem, const RepselFile *files)
{
    int n_holes = problem->outline.n_holes;
    for (int h = 0; h < n_holes; h++) {
        int first, last, holes_in_block = 0;
        find_block(problem->script, problem->holes[h], &first, &last);
        for (int other = 0; other < n_holes; other++)
            holes_in_block += problem->holes[other] >= first && problem->holes[other] <= last;
        const RepselConstant *hole = &problem->outline.holes[h];
        if (holes_in_block < n_holes && 2 * holes_in_block <= last - first + 1) {
            g_autofree char *sketch = g_path_get_basename(files[0].path),
                            *table = g_path_get_basename(files[1].path);
            return g_strdup_printf("the column \"%s\" (%s: line %d) is missing from %s: line %d, "
                                   "so it is taken as a hole",
                                   hole->name, sketch, hole->line, table,
                                   problem->table->header_line);
        }
    }
    return NULL;
}

static bool blame(const RepselFile *file, GError **error)
{
    file_blame(file->path, error);
    return false;
}

bool problem_read(RepselTask *task, GBytes *content, const RepselOptions *, GError **error)
{
    const RepselFile *sketch = &task->files[0], *table = &task->files[1];
    Problem *problem = task->data = g_new0(Problem, 1);
    if (!(problem->script = script_read(content, error)))
        return blame(sketch, error);
    if (!(problem->table = table_read(table->content, problem->script, error)))
        return blame(table, error);
    if (!(problem->evaluator = evaluator_new(problem->script, &problem->table->rows, error)))
        return blame(sketch, error);
    outline(problem);

    int n_holes = problem->outline.n_holes;
    task->n_examples = problem->table->rows.n_rows;
    task->outputs = problem->outputs =
        memset(g_new(bool, task->n_examples), true, task->n_examples);
    problem->doubt = word_doubt(problem, task->files);
    task->reading = g_strdup_printf("%d hole%s and %s%s%s", n_holes, n_holes == 1 ? "" : "s",
                                    problem->table->reading, problem->doubt ? "; " : "",
                                    problem->doubt ? problem->doubt : "");
    return true;
}

void problem_free(void *data)
{
    Problem *problem = data;
    g_clear_pointer(&problem->evaluator, evaluator_free);
    g_clear_pointer(&problem->table, sketch_table_free);
    g_clear_pointer(&problem->script, script_free);
    g_free(problem->outline.holes);
    g_free(problem->outline.used);
    g_free(problem->holes);
    g_free(problem->outputs);
    g_free(problem->doubt);
    g_free(problem);
}

GStrv repsel_sketch_cells(const RepselTask *task, int example)
{
    const Problem *problem = task->data;
    return table_cells(problem->table, example);
}

Filling *filling_new(const Problem *problem)
{
    int count = problem->script->n_constants;
    Filling *filling = g_malloc(sizeof(Filling) + count * sizeof(Value));
    filling->count = count;
    for (int k = 0; k < count; k++)
        filling->values[k] = (Value){.denominator = 1};
    return filling;
}

Filling *filling_copy(const Filling *filling)
{
    Filling *copy = g_memdup2(filling, sizeof(Filling) + filling->count * sizeof(Value));
    for (int k = 0; k < copy->count; k++)
        copy->values[k].large = g_strdup(filling->values[k].large);
    return copy;
}

void filling_free(Filling *filling)
{
    for (int k = 0; k < filling->count; k++)
        value_clear(&filling->values[k]);
    g_free(filling);
}

bool filling_fits(const Problem *problem, const Filling *filling)
{
    enum { STRETCH = 4096 }; /* a wrong program mostly fails in the first */
    bool holds[STRETCH];
    for (int first = 0, n_rows = problem->table->rows.n_rows; first < n_rows; first += STRETCH) {
        int count = MIN(STRETCH, n_rows - first);
        evaluator_run(problem->evaluator, filling->values, first, count, holds);
        if (memchr(holds, false, count))
            return false;
    }
    return true;
}
