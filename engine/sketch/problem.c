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

static bool blame(const RepselFile *file, GError **error)
{
    file_blame(file->path, error);
    return false;
}

bool problem_read(RepselTask *task, GBytes *content, const RepselOptions *options G_GNUC_UNUSED,
                  GError **error)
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
    task->reading = g_strdup_printf("%d hole%s and %s", n_holes, n_holes == 1 ? "" : "s",
                                    problem->table->reading);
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
