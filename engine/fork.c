/* A run that turns off from another. All that it needs of the past is in the events, so the other
 * may be live, finished or only a recording. Predictors and solvers cannot forget an example, so
 * the new run starts its own and tells them the subset. */
#include "error.h"
#include "run.h"

static bool check_examples(const RepselTask *task, const GArray *examples, GError **error)
{
    for (guint k = 0; examples && k < examples->len; k++) {
        int example = g_array_index(examples, int, k);
        if (example < 0 || example >= task->n_examples)
            return fail(error, REPSEL_ERROR_OPTION, "the task has no example number %d", example);
    }
    return true;
}

/* Those of the examples that are inside the subset, or else those outside it, each once. */
static GArray *sift(const RepselState *state, const GArray *examples, bool inside)
{
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree bool *seen = g_new0(bool, state->task->n_examples);
    for (guint k = 0; examples && k < examples->len; k++) {
        int example = g_array_index(examples, int, k);
        if ((state->position[example] >= 0) == inside && !seen[example])
            g_array_append_val(kept, example);
        seen[example] = true;
    }
    return kept;
}

/* The predictions are worked out here, so that a caller may leave that to another thread. */
static RepselEvent *edit_step(RepselRun *run)
{
    RepselEvent *event = event_new(REPSEL_EDITED);
    event->n_dropped = (int)run->removed->len;
    event->dropped = g_array_steal(run->removed, NULL);
    selector_resume(run->selector, run->state, event->dropped, event->n_dropped);
    selector_add(run->selector, (const int *)run->added->data, (int)run->added->len,
                 REPSEL_BY_HAND);
    run->phase = screen_step;
    return event;
}

/* The clocks go on, but the time allowed starts afresh, or a run that had used it up could not. */
static void inherit_costs(RepselRun *run, const RepselEvent *last)
{
    double setting_up = run->seconds.total;
    run->seconds = last->seconds;
    run->seconds.select += setting_up;
    run->seconds.total += setting_up;
    run->solver_calls = last->solver_calls;
    if (run->options.timeout > 0)
        run->options.timeout += last->seconds.total;
}

RepselRun *repsel_run_fork(const RepselTask *task, const RepselOptions *options,
                           const RepselFork *fork, GError **error)
{
    if (!check_examples(task, fork->added, error) || !check_examples(task, fork->removed, error))
        return NULL;
    RepselRun *run = repsel_run_new(task, options, error);
    if (!run)
        return NULL;
    repsel_state_seek(run->state, fork->log, fork->n_events);
    if (run->state->last)
        inherit_costs(run, run->state->last);
    run->added = sift(run->state, fork->added, false);
    run->removed = sift(run->state, fork->removed, true);
    run->phase = edit_step;
    return run;
}
