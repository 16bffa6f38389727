#include "narration.h"

#include <math.h>

#include "report.h"
#include "text.h"

static Phrase examples(const RepselState *state, int count)
{
    return phrase_count(count, repsel_task_terms(state->task)->example);
}

static const char *output_word(const RepselState *state, bool output)
{
    return repsel_task_terms(state->task)->outputs[output];
}

static char *narrate_start(const RepselState *state)
{
    bool cegis = g_str_equal(state->last->plan.method, "cegis");
    return g_strdup_printf("Read %s; %s.", state->task->reading,
                           cegis ? "the solver starts with none of them"
                                 : "none is chosen yet, so the network can only guess");
}

static char *narrate_surprise(const RepselState *state)
{
    const RepselEvent *event = state->last;
    RepselPick pick = event->picks[0];
    g_autofree char *name = repsel_task_describe(state->task, pick.example);
    const char *output = output_word(state, state->task->outputs[pick.example]);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Picked %s: it is %s, %s the network gave %s only %s", name, output,
                    pick.probability < 0.5 ? "but" : "and", output,
                    phrase_percent(pick.probability).text);
    if (event->least >= event->plan.threshold)
        g_string_append_printf(text, "; all the rest now get %s or more, so selection ends.",
                               phrase_percent(event->plan.threshold).text);
    else
        g_string_append_printf(text, ", and no other %s got less.",
                               repsel_task_terms(state->task)->example);
    return g_string_free(text, FALSE);
}

static char *narrate_picks(const RepselState *state)
{
    const RepselEvent *event = state->last;
    Phrase taken = examples(state, event->n_picks);
    if (!isnan(event->picks[0].probability))
        return narrate_surprise(state);
    if (g_str_equal(event->plan.method, "h1"))
        return g_strdup_printf("The hand-written rule h1 took the %s %s.", taken.text,
                               repsel_task_terms(state->task)->heuristic);
    if (g_str_equal(event->plan.method, "random"))
        return g_strdup_printf("Took %s at random, without looking at them.", taken.text);
    return g_strdup_printf("Took all %s, so any program that the solver finds is right.",
                           taken.text);
}

static char *narrate_candidate(const RepselState *state)
{
    int rest = state->task->n_examples - state->n_subset, wrong = state->last->n_wrong;
    g_autofree char *found = g_strdup_printf("The solver found a program that fits the %s chosen",
                                             examples(state, state->n_subset).text);
    if (wrong)
        return g_strdup_printf("%s, but it gets %d of the other %d wrong.", found, wrong, rest);
    if (rest)
        return g_strdup_printf("%s, and it gets the other %d right as well.", found, rest);
    return g_strdup_printf("%s, which is all of them.", found);
}

static char *narrate_counterexample(const RepselState *state)
{
    int example = state->last->picks[0].example;
    bool output = state->task->outputs[example];
    g_autofree char *name = repsel_task_describe(state->task, example);
    return g_strdup_printf("Added the counterexample %s: it is %s but the candidate has it %s, so "
                           "the solver must try again.",
                           name, output_word(state, output), output_word(state, !output));
}

static char *narrate_stall(const RepselState *state)
{
    int added = state->last->n_picks;
    return g_strdup_printf("The solver stalled on %s, which leave it too much freedom, so it gets "
                           "the %d next most surprising.",
                           examples(state, state->n_subset - added).text, added);
}

static char *narrate_end(const RepselState *state)
{
    const RepselEvent *end = state->last;
    g_autofree char *verdict = report_verdict(state);
    g_autofree char *subset = report_subset(state);
    Phrase time = phrase_seconds(end->seconds.total);
    if (end->status == REPSEL_SOLVED)
        return g_strdup_printf("The program fits all %s, of which the solver saw %s: %s in %s.",
                               examples(state, state->task->n_examples).text, subset,
                               repsel_status_name(end->status), time.text);
    if (end->status == REPSEL_UNSATISFIABLE && !end->reason)
        return g_strdup_printf(
            "There is %s. The solver proved that nothing fits even the %s chosen.", verdict,
            examples(state, state->n_subset).text);
    if (end->status == REPSEL_UNSATISFIABLE)
        return g_strdup_printf("There is %s.", verdict);
    return g_strdup_printf("Stopped after %s with %s chosen: %s.", time.text,
                           examples(state, state->n_subset).text, verdict);
}

char *narrate(const RepselState *state)
{
    static char *(*const narrators[])(const RepselState *) = {
        [REPSEL_STARTED] = narrate_start,       [REPSEL_PICKED] = narrate_picks,
        [REPSEL_CANDIDATE] = narrate_candidate, [REPSEL_COUNTEREXAMPLE] = narrate_counterexample,
        [REPSEL_STALLED] = narrate_stall,       [REPSEL_FINISHED] = narrate_end,
    };
    return narrators[state->last->kind](state);
}
