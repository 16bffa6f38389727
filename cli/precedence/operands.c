#include "operands.h"

#include "console.h"

static void report(int done, int count, void *data G_GNUC_UNUSED)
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
    RepselStudy study = {operands->pdata[0], *data,  own->prover, own->held_out,
                         arguments->jobs,    report, NULL};
    study.prover.cancelled = console_catch_interrupts();
    return study;
}
