#include "sketch/formats.h"

#include "lines.h"
#include "sketch/problem.h"

static GBytes *write_rows(const RepselState *state)
{
    const Problem *problem = state->task->data;
    g_autofree int *rows = g_new(int, state->n_subset);
    for (int k = 0; k < state->n_subset; k++)
        rows[k] = state->subset[k].example;
    return table_excerpt(problem->table, rows, state->n_subset);
}

const RepselFormat sketch_formats[] = {
    {REPSEL_EXPORT_RESULT, ".csv", "Subset as rows of the table", write_rows},
    {0},
};
