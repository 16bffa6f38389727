/* The paper's Algorithms 3 and 2, cut into steps: select a subset, then alternate between solving
 * on the subset and checking on everything. Each phase is a function that makes one event and
 * names the phase to follow. */
#include "counterexample.h"
#include "domain.h"
#include "event.h"
#include "selector.h"
#include "solver/solver.h"

/* A stall doubles the subset, so that a few stalls reach every example. */
enum { STALL_MIN_EXAMPLES = 32 };

typedef RepselEvent *(*Phase)(RepselRun *run);

struct RepselRun {
    const RepselTask *task;
    const RepselDomain *domain;
    RepselOptions options;
    RepselPlan plan;
    RepselState *state;
    Phase phase; /* NULL once finished */

    Selector *selector;
    Chooser *chooser;
    const NamedSpace *space;
    Synthesizer *synthesizer; /* made when first needed */
    int n_constrained;        /* how much of the subset it has been given */

    Budget budget;
    RepselSeconds seconds;
    gint64 clock;
};

static RepselEvent *select_step(RepselRun *run);
static RepselEvent *solve_step(RepselRun *run);
static RepselEvent *check_step(RepselRun *run);

/* Books the time since the last call to one of the run's accounts. */
static void charge(RepselRun *run, double *account)
{
    gint64 now = g_get_monotonic_time();
    double seconds = (double)(now - run->clock) / G_USEC_PER_SEC;
    *account += seconds;
    run->seconds.total += seconds;
    run->clock = now;
}

static RepselEvent *finish(RepselRun *run, RepselStatus status, char *reason)
{
    RepselEvent *event = event_new(REPSEL_FINISHED);
    event->status = status;
    event->reason = reason;
    run->phase = NULL;
    return event;
}

static RepselEvent *finish_stopped(RepselRun *run)
{
    return finish(run, budget_cancelled(&run->budget) ? REPSEL_CANCELLED : REPSEL_TIMEOUT, NULL);
}

static RepselEvent *finish_failed(RepselRun *run, const GError *error)
{
    return finish(run, REPSEL_UNKNOWN, g_strdup(error->message));
}

static RepselEvent *start_step(RepselRun *run)
{
    run->phase = select_step;
    return event_new(REPSEL_STARTED);
}

static RepselEvent *select_step(RepselRun *run)
{
    bool first = run->state->last->kind == REPSEL_STARTED;
    char *reason = first && !run->options.select_only
                       ? run->domain->rule_out(run->task, run->space->bounds)
                       : NULL;
    if (reason)
        return finish(run, REPSEL_UNSATISFIABLE, reason);
    if (budget_must_stop(&run->budget))
        return finish_stopped(run);
    if (selector_pick(run->selector))
        return event_new(REPSEL_PICKED);
    if (run->options.select_only)
        return finish(run, REPSEL_SELECTED, NULL);
    charge(run, &run->seconds.select);
    return solve_step(run);
}

static RepselEvent *propose(RepselRun *run, void *program)
{
    const RepselTask *task = run->task;
    g_autofree bool *outputs = g_new(bool, task->n_examples);
    run->domain->evaluate(task, program, outputs);
    GArray *wrong = g_array_new(FALSE, FALSE, sizeof(int));
    for (int e = 0; e < task->n_examples; e++)
        if (outputs[e] != task->outputs[e])
            g_array_append_val(wrong, e);

    RepselEvent *event = event_new(REPSEL_CANDIDATE);
    event->n_wrong = (int)wrong->len;
    event->wrong = (int *)g_array_free(wrong, FALSE);
    event->program_text = run->domain->program_text(program);
    g_autoptr(cJSON) json = run->domain->program_json(program);
    event->program_json = json_print(json);
    run->domain->free_program(program);
    charge(run, &run->seconds.check);
    run->phase = check_step;
    return event;
}

static RepselEvent *relieve_stall(RepselRun *run)
{
    int count = MAX(STALL_MIN_EXAMPLES, run->state->n_subset);
    selector_add_surprising(run->selector, count, REPSEL_BY_STALL);
    return event_new(REPSEL_STALLED);
}

static RepselEvent *solve_step(RepselRun *run)
{
    run->phase = solve_step;
    g_autoptr(GError) error = NULL;
    if (!run->synthesizer)
        run->synthesizer =
            run->domain->synthesizer_new(run->task, run->space->bounds, &run->options, &error);
    if (!run->synthesizer)
        return finish_failed(run, error);
    while (run->n_constrained < run->state->n_subset)
        run->synthesizer->constrain(run->synthesizer,
                                    run->state->subset[run->n_constrained++].example);
    charge(run, &run->seconds.encode);

    /* With every example given, there is nothing left that could relieve a stall. */
    if (run->state->n_subset == run->task->n_examples)
        run->budget.conflicts = 0;
    void *program = NULL;
    Answer answer = run->synthesizer->solve(run->synthesizer, &run->budget, &program, &error);
    charge(run, &run->seconds.solve);
    switch (answer) {
    case ANSWER_FOUND:
        return propose(run, program);
    case ANSWER_NONE:
        return finish(run, REPSEL_UNSATISFIABLE, NULL);
    case ANSWER_STALLED:
        return relieve_stall(run);
    case ANSWER_STOPPED:
        return finish_stopped(run);
    case ANSWER_FAILED:
        break;
    }
    return finish_failed(run, error);
}

static RepselEvent *check_step(RepselRun *run)
{
    const RepselEvent *candidate = run->state->candidate;
    if (candidate->n_wrong == 0)
        return finish(run, REPSEL_SOLVED, NULL);
    int example = chooser_choose(run->chooser, candidate->wrong, candidate->n_wrong);
    if (run->state->position[example] >= 0)
        return finish(run, REPSEL_UNKNOWN, g_strdup("the solver's program fails the subset"));
    selector_add(run->selector, example, REPSEL_BY_COUNTEREXAMPLE);
    run->phase = solve_step;
    return event_new(REPSEL_COUNTEREXAMPLE);
}

RepselEvent *repsel_run_step(RepselRun *run)
{
    if (!run->phase)
        return NULL;
    /* Only time inside steps counts, so a caller may pause between them. */
    run->clock = g_get_monotonic_time();
    if (run->options.timeout > 0) {
        double left = MIN(run->options.timeout - run->seconds.total, G_MAXINT32);
        run->budget.deadline = run->clock + (gint64)(left * G_USEC_PER_SEC);
    }

    RepselEvent *event = run->phase(run);
    selector_report(run->selector, event);
    charge(run, &run->seconds.select);
    event->plan = run->plan;
    event->seconds = run->seconds;
    repsel_state_apply(run->state, event);
    return event;
}

RepselRun *repsel_run_new(const RepselTask *task, const RepselOptions *options, GError **error)
{
    const RepselDomain *domain = task->domain;
    g_autoptr(RepselRun) run = g_new(RepselRun, 1);
    *run = (RepselRun){
        .task = task,
        .domain = domain,
        .options = *options,
        .plan = {.seed = options->seed, .hints = !options->no_hints},
        .state = repsel_state_new(task),
        .phase = start_step,
        .budget = {.conflicts = options->patience > 0 ? options->patience : domain->patience,
                   .cancelled = options->cancelled},
    };
    bool ready = solver_exists(options->solver, error) &&
                 (run->space = CHOICE("space", options->space, domain->spaces, error)) &&
                 (run->chooser = chooser_new(task->n_examples, options, &run->plan, error)) &&
                 (run->selector = selector_new(task, options, &run->plan, error));
    if (!ready)
        return NULL;
    run->plan.space = run->space->name;
    run->plan.wider_space = run->space[1].name;
    return g_steal_pointer(&run);
}

void repsel_run_free(RepselRun *run)
{
    if (run->synthesizer)
        run->synthesizer->free(run->synthesizer);
    g_clear_pointer(&run->selector, selector_free);
    g_clear_pointer(&run->chooser, chooser_free);
    repsel_state_free(run->state);
    g_free(run);
}

const RepselState *repsel_run_state(const RepselRun *run)
{
    return run->state;
}
