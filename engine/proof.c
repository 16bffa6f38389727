/* Proofs about the subset. It is representative when no program fits it and fails another example;
 * one that does is a witness, and its mistake is an example that the subset lacks. From a
 * representative subset, an example can go exactly when no program fits the rest and fails it. */
#include "run.h"

/* A large subset sheds its examples in batches, to keep the log short. */
enum { MOST_DROP_EVENTS = 500 };

static RepselEvent *finish_step(RepselRun *run)
{
    char *reason = run->settled ? g_strdup("time ran out, so this is only the best found") : NULL;
    return run_finish(run, run->options.select_only ? REPSEL_SELECTED : REPSEL_SOLVED, reason);
}

static Answer find_witness(RepselRun *run, int suspect, void **program, GError **error)
{
    Answer answer =
        budget_must_stop(&run->budget)
            ? ANSWER_STOPPED
            : run->checker->find_witness(run->checker, suspect, &run->budget, program, error);
    run->solver_calls++;
    run_charge(run, &run->seconds.prove);
    return answer;
}

/* The earliest picks were made knowing the least, so they are tried first. */
static RepselEvent *minimize_step(RepselRun *run)
{
    const RepselState *state = run->state;
    guint batch = 1 + run->n_checked / MOST_DROP_EVENTS;
    g_autoptr(GArray) dropped = g_array_new(FALSE, FALSE, sizeof(int));
    for (int k = run->n_essential; k < state->n_subset && dropped->len < batch; k++) {
        int example = state->subset[k].example;
        run->checker->set(run->checker, example, false);
        g_autoptr(GError) error = NULL;
        Answer answer = find_witness(run, example, NULL, &error);
        if (answer == ANSWER_NONE) {
            g_array_append_val(dropped, example);
        } else if (answer == ANSWER_FOUND) {
            run->checker->set(run->checker, example, true);
            run->n_essential++;
        } else {
            return run_give_up(run, error);
        }
    }
    if (dropped->len == 0) {
        run->irreducible = REPSEL_YES;
        return finish_step(run);
    }
    RepselEvent *event = event_new(REPSEL_DROPPED);
    event->n_dropped = (int)dropped->len;
    event->dropped = g_array_steal(dropped, NULL);
    return event;
}

static RepselEvent *present_witness(RepselRun *run, void *program)
{
    g_autoptr(RepselEvent) witness = run_judge(run, REPSEL_WITNESS, program);
    if (witness->n_wrong == 0 || !run_fits_subset(run, witness))
        return run_finish(run, REPSEL_UNKNOWN, g_strdup("the solver's witness refutes nothing"));
    if (run->options.certify) {
        run_add_mistakes(run, witness, run->space->approach->universal ? witness->n_wrong : 1,
                         REPSEL_BY_WITNESS);
    } else {
        run->representative = REPSEL_NO;
        run->phase = finish_step;
    }
    return g_steal_pointer(&witness);
}

RepselEvent *proof_step(RepselRun *run)
{
    if (!run->options.check)
        return finish_step(run);
    run->phase = proof_step;
    g_autoptr(GError) error = NULL;
    if (!run->checker)
        run->checker =
            run->domain->checker_new(run->task, run->space->bounds, &run->options, &error);
    if (!run->checker)
        return run_give_up(run, error);
    while (run->n_checked < run->state->n_subset)
        run->checker->set(run->checker, run->state->subset[run->n_checked++].example, true);

    void *program = NULL;
    Answer answer = find_witness(run, ANY_EXAMPLE, &program, &error);
    if (answer == ANSWER_FOUND)
        return present_witness(run, program);
    if (answer != ANSWER_NONE)
        return run_give_up(run, error);
    if (run->checker->is_vacuous)
        return run_refute(run);
    run->representative = REPSEL_YES;
    run->phase = run->options.minimize ? minimize_step : finish_step;
    return event_new(REPSEL_PROVED);
}
