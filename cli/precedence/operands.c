#include "operands.h"

#include "console.h"

static void report(int done, int count, void *)
{
    if (done + 1 < count)
        console_progress("%d of %d problems", done, count);
    else
        console_clear_progress();
}

RepselStudy study_of(const Arguments *arguments, const char ***data)
{
    const GPtrArray *operands = arguments->operands;
    *data = g_new0(const char *, operands->len);
    for (guint k = 1; k < operands->len; k++)
        (*data)[k - 1] = operands->pdata[k];
    const PrecedenceArguments *own = &arguments->precedence;
    RepselStudy study = {operands->pdata[0], *data,           own->prover,
                         own->held_out,      arguments->jobs, .report = report};
    study.prover.cancelled = console_catch_interrupts();
    return study;
}

GPtrArray *recommenders_named(char *const *names, guint count, guint64 seed, GError **error)
{
    g_autoptr(GPtrArray) recommenders =
        g_ptr_array_new_with_free_func((GDestroyNotify)repsel_recommender_free);
    for (guint k = 0; k < count; k++) {
        RepselRecommender *recommender = repsel_recommender_new(names[k], seed, error);
        if (!recommender)
            return NULL;
        g_ptr_array_add(recommenders, recommender);
    }
    return g_steal_pointer(&recommenders);
}
