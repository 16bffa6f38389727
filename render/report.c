#include "report.h"

#include <math.h>

#include "text.h"

static char *describe_refutation(const RepselEvent *end)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "no program in this space (%s)", end->plan.space);
    if (end->reason)
        g_string_append_printf(text, ": %s", end->reason);
    else if (end->plan.wider_space)
        g_string_append_printf(text, "; --space %s is wider", end->plan.wider_space);
    return g_string_free(text, FALSE);
}

char *report_verdict(const RepselState *state)
{
    const RepselEvent *end = state->last;
    switch (end->status) {
    case REPSEL_SOLVED:
        return g_strdup_printf("solved in the %s space", end->plan.space);
    case REPSEL_UNSATISFIABLE:
        return describe_refutation(end);
    case REPSEL_TIMEOUT:
        return g_strdup("time ran out; whether a program exists is unknown");
    case REPSEL_UNKNOWN:
        return g_strdup_printf("no answer: %s", end->reason);
    default:
        return g_strdup(repsel_status_name(end->status));
    }
}

char *report_subset(const RepselState *state)
{
    const int *counts = state->n_by_origin;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d selected", counts[REPSEL_BY_METHOD]);
    if (counts[REPSEL_BY_COUNTEREXAMPLE])
        g_string_append_printf(
            text, " + %s", phrase_count(counts[REPSEL_BY_COUNTEREXAMPLE], "counterexample").text);
    if (counts[REPSEL_BY_STALL])
        g_string_append_printf(text, " + %d after stalls", counts[REPSEL_BY_STALL]);
    return g_string_free(text, FALSE);
}

static void list_subset(GString *text, const RepselState *state)
{
    const RepselTask *task = state->task;
    for (int k = 0; k < state->n_subset; k++) {
        RepselPick pick = state->subset[k];
        g_autofree char *input = repsel_task_describe(task, pick.example);
        g_autofree char *printable = text_printable(input);
        g_string_append_printf(text, "%s\t%s", printable,
                               repsel_task_terms(task)->outputs[task->outputs[pick.example]]);
        if (!isnan(pick.probability))
            g_string_append_printf(text, "\t%.3f", pick.probability);
        g_string_append_c(text, '\n');
    }
}

char *report_text(const RepselState *state)
{
    const RepselTask *task = state->task;
    const RepselEvent *end = state->last;
    g_autofree char *path = text_printable(task->path);
    g_autofree char *subset = report_subset(state);
    g_autofree char *verdict = report_verdict(state);

    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "# %s: %s\n", path, task->reading);
    g_string_append_printf(text, "# %s: %d of %s (%s)\n", end->plan.method, state->n_subset,
                           phrase_count(task->n_examples, repsel_task_terms(task)->example).text,
                           subset);
    g_string_append_printf(text, "# %s, after %s\n", verdict,
                           phrase_seconds(end->seconds.total).text);
    if (end->status == REPSEL_SOLVED)
        g_string_append(text, state->candidate->program_text);
    if (end->status == REPSEL_SELECTED)
        list_subset(text, state);
    return g_string_free(text, FALSE);
}
