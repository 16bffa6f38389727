#include "biography.h"

#include <math.h>

static bool picks(const RepselEvent *event, int example)
{
    for (int k = 0; k < event->n_picks; k++)
        if (event->picks[k].example == example)
            return true;
    return false;
}

static bool drops(const RepselEvent *event, int example)
{
    for (int k = 0; k < event->n_dropped; k++)
        if (event->dropped[k] == example)
            return true;
    return false;
}

/* The nearest step in a direction, from `step` on, at which it joins or leaves the subset; or -1.
 */
static int find_move(const GPtrArray *log, int example, int step, int direction)
{
    for (; step >= 0 && step < (int)log->len; step += direction)
        if (picks(log->pdata[step], example) || drops(log->pdata[step], example))
            return step;
    return -1;
}

static char *tell_choice(RepselPick pick, const RepselEvent *event, int step)
{
    static const char *const reasons[] = {
        [REPSEL_BY_COUNTEREXAMPLE] = "as a counterexample",
        [REPSEL_BY_STALL] = "because the solver stalled",
        [REPSEL_BY_WITNESS] = "because a witness got it wrong",
        [REPSEL_BY_HAND] = "by hand",
    };
    if (pick.origin != REPSEL_BY_METHOD)
        return g_strdup_printf("Chosen at step %d, %s.", step, reasons[pick.origin]);
    if (isnan(pick.probability))
        return g_strdup_printf("Chosen at step %d, by the method %s.", step, event->plan.method);
    return g_strdup_printf("Chosen at step %d, %s the most surprising.", step,
                           event->n_picks > 1 ? "among" : "as");
}

char *biography_tell(const RepselState *state, const GPtrArray *log, int example)
{
    int past = find_move(log, example, state->n_events - 1, -1);
    if (state->position[example] >= 0)
        return tell_choice(state->subset[state->position[example]], log->pdata[past], past);
    GString *text = g_string_new("Not chosen.");
    if (state->withheld[example])
        g_string_printf(text, "Taken out by hand at step %d.", past);
    else if (past >= 0)
        g_string_printf(text, "Dropped at step %d, as the rest imply it.", past);
    int future = find_move(log, example, state->n_events, 1);
    if (future >= 0)
        g_string_append_printf(text, " This run adds it at step %d.", future);
    return g_string_free(text, FALSE);
}

/* Of several predictions in an event, the last one counts. */
static float p_true_after(const RepselEvent *event, int example, float before)
{
    for (int k = event->n_predictions - 1; k >= 0; k--)
        if (event->predictions[k].example == example)
            return event->predictions[k].p_true;
    return event->kind == REPSEL_EDITED ? NAN : before;
}

float *biography_probabilities(const RepselState *state, const GPtrArray *log, int example,
                               int *n_steps)
{
    *n_steps = state->position[example] < 0
                   ? state->n_events
                   : MAX(find_move(log, example, state->n_events - 1, -1), 1);
    float *by_step = g_new(float, *n_steps), p_true = NAN;
    bool chosen = false;
    for (int step = 0; step < *n_steps; step++) {
        const RepselEvent *event = log->pdata[step];
        p_true = p_true_after(event, example, p_true);
        chosen = chosen ? !drops(event, example) : picks(event, example);
        by_step[step] = chosen ? NAN : state->task->outputs[example] ? p_true : 1 - p_true;
    }
    return by_step;
}
