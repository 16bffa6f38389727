#include "custom/query.h"

/* What stands behind the query that a callback sees. */
typedef struct {
    RepselQuery query;
    const Custom *custom;
    const Budget *budget;
} Inquiry;

/* The first of the examples that the program fails, or -1. */
static int first_failed(const RepselQuery *query, const void *program, const int *examples,
                        int count)
{
    const Custom *custom = ((const Inquiry *)query)->custom;
    for (int k = 0; k < count; k++)
        if (!custom->callbacks.passes(program, examples[k], custom->data))
            return examples[k];
    return -1;
}

bool repsel_query_accepts(const RepselQuery *query, const void *program)
{
    return first_failed(query, program, query->examples, query->n_examples) < 0 &&
           (query->n_suspects == 0 ||
            first_failed(query, program, query->suspects, query->n_suspects) >= 0);
}

bool repsel_query_must_stop(const RepselQuery *query)
{
    return budget_must_stop(((const Inquiry *)query)->budget);
}

static void blame(const RepselTask *task, const RepselQuery *query, const void *program,
                  GError **error)
{
    int failed = first_failed(query, program, query->examples, query->n_examples);
    g_autofree char *example = failed < 0 ? NULL : repsel_task_describe(task, failed);
    g_autofree char *text = task->domain->program_text(task, program);
    g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_SOLVER, "%s gave a wrong %s, which fails %s: %s",
                query->n_suspects ? "find_witness" : "find", task->domain->terms.program,
                example ? example : "no suspect", g_strchomp(text));
}

Answer query_ask(const RepselTask *task, RepselQuery query, const Budget *budget, void **program,
                 GError **error)
{
    if (budget_must_stop(budget))
        return ANSWER_STOPPED;
    const Custom *custom = task->data;
    const Inquiry inquiry = {query, custom, budget};
    RepselSearch search =
        query.n_suspects ? custom->callbacks.find_witness : custom->callbacks.find;
    GError *cause = NULL;
    void *found = search(&inquiry.query, custom->data, &cause);
    if (!found && !cause)
        return budget_must_stop(budget) ? ANSWER_STOPPED : ANSWER_NONE;
    if (!cause && !repsel_query_accepts(&inquiry.query, found))
        blame(task, &inquiry.query, found, &cause);

    if (!cause && program)
        *program = found;
    else if (found)
        task->domain->free_program(found);
    if (!cause)
        return ANSWER_FOUND;
    g_propagate_error(error, cause);
    return ANSWER_FAILED;
}
