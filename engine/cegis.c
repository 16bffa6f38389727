/* The paper's Algorithm 2: solve on the subset, check on everything, add a mistake, repeat. */
#include "run.h"

/* A stall doubles the subset, so that a few stalls reach every example. */
enum { STALL_MIN_EXAMPLES = 32 };

/* One, as in the paper, unless the space is universal. Then it is a share of the mistakes that
 * grows with each round, until it is all of them. */
static int count_counterexamples(const RepselRun *run)
{
    enum { ROUNDS_TO_ALL = 4, FEW = 16 };
    if (!run->space->approach->universal)
        return 1;
    int wrong = run->state->candidate->n_wrong;
    int share = wrong * MIN(run->state->n_candidates, ROUNDS_TO_ALL) / ROUNDS_TO_ALL;
    return MIN(MAX(share, FEW), wrong);
}

static RepselEvent *check_step(RepselRun *run)
{
    const RepselEvent *candidate = run->state->candidate;
    if (candidate->n_wrong == 0)
        return proof_step(run);
    if (!run_fits_subset(run, candidate) || run->settled)
        return run_finish(run, REPSEL_UNKNOWN, g_strdup("the solver's program fails the subset"));
    run_add_mistakes(run, candidate, count_counterexamples(run), REPSEL_BY_COUNTEREXAMPLE);
    run->phase = cegis_step;
    return event_new(REPSEL_COUNTEREXAMPLE);
}

static RepselEvent *propose(RepselRun *run, void *program)
{
    run->phase = check_step;
    return run_judge(run, REPSEL_CANDIDATE, program);
}

static bool prepare_synthesizer(RepselRun *run, GError **error)
{
    if (!run->synthesizer)
        run->synthesizer =
            run->domain->synthesizer_new(run->task, run->space->bounds, &run->options, error);
    return run->synthesizer;
}

RepselEvent *cegis_step(RepselRun *run)
{
    run->phase = cegis_step;
    g_autoptr(GError) error = NULL;
    if (!prepare_synthesizer(run, &error))
        return run_give_up(run, error);
    const RepselState *state = run->state;
    while (run->n_constrained < state->n_subset)
        run->synthesizer->constrain(run->synthesizer, state->subset[run->n_constrained++].example);
    run_charge(run, &run->seconds.encode);

    /* With every example given, there is nothing left that could relieve a stall. */
    Budget budget = run->budget;
    budget.conflicts = state->n_subset < run->task->n_examples ? run->options.patience : 0;
    void *program = NULL;
    Answer answer = run->synthesizer->solve(run->synthesizer, &budget, &program, &error);
    run->solver_calls++;
    run_charge(run, &run->seconds.solve);
    switch (answer) {
    case ANSWER_FOUND:
        return propose(run, program);
    case ANSWER_NONE:
        return run_refute(run);
    case ANSWER_STALLED:
        selector_add_surprising(run->selector, MAX(STALL_MIN_EXAMPLES, state->n_subset),
                                REPSEL_BY_STALL, &budget);
        return event_new(REPSEL_STALLED);
    default:
        return run_give_up(run, error);
    }
}

RepselEvent *cegis_settle(RepselRun *run)
{
    if (!prepare_synthesizer(run, NULL) || !run->synthesizer->settle)
        return NULL;
    void *program = run->synthesizer->settle(run->synthesizer);
    run_charge(run, &run->seconds.solve);
    if (!program)
        return NULL;
    run->settled = true;
    RepselEvent *event = propose(run, program);
    event->reason = g_strdup("time ran out");
    return event;
}
