/* The step function, and its first phase: the paper's Algorithm 3 up to its call of CEGIS. */
#include "run.h"

void run_charge(RepselRun *run, double *account)
{
    gint64 now = g_get_monotonic_time();
    double seconds = (double)(now - run->clock) / G_USEC_PER_SEC;
    *account += seconds;
    run->seconds.total += seconds;
    run->clock = now;
}

RepselEvent *run_judge(RepselRun *run, RepselEventKind kind, void *program)
{
    const RepselTask *task = run->task;
    g_autofree bool *outputs = g_new(bool, task->n_examples);
    run->domain->evaluate(task, program, outputs);
    GArray *wrong = g_array_new(FALSE, FALSE, sizeof(int));
    for (int e = 0; e < task->n_examples; e++)
        if (outputs[e] != task->outputs[e])
            g_array_append_val(wrong, e);

    RepselEvent *event = event_new(kind);
    event->n_wrong = (int)wrong->len;
    event->wrong = (int *)g_array_free(wrong, FALSE);
    event->program_text = run->domain->program_text(task, program);
    g_autoptr(cJSON) json = run->domain->program_json(task, program);
    event->program_json = json_print(json);
    if (run->domain->cost)
        event->cost = run->domain->cost(program);
    run->domain->free_program(program);
    run_charge(run, &run->seconds.check);
    return event;
}

bool run_fits_subset(const RepselRun *run, const RepselEvent *judged)
{
    for (int k = 0; k < judged->n_wrong; k++)
        if (run->state->position[judged->wrong[k]] >= 0)
            return false;
    return true;
}

void run_add_mistakes(RepselRun *run, const RepselEvent *judged, int count, RepselOrigin origin)
{
    g_autofree int *examples = chooser_choose(run->chooser, judged, count);
    selector_add(run->selector, examples, count, origin);
}

RepselEvent *run_finish(RepselRun *run, RepselStatus status, char *reason)
{
    RepselEvent *event = event_new(REPSEL_FINISHED);
    event->status = status;
    event->reason = reason;
    run->phase = NULL;
    return event;
}

RepselEvent *run_refute(RepselRun *run)
{
    RepselEvent *end = run_finish(run, REPSEL_UNSATISFIABLE, NULL);
    if (run->domain->explain)
        run->domain->explain(run->state, &run->options, &run->budget, end);
    run_charge(run, &run->seconds.solve);
    return end;
}

RepselEvent *run_give_up(RepselRun *run, const GError *error)
{
    if (error)
        return run_finish(run, REPSEL_UNKNOWN, g_strdup(error->message));
    if (budget_cancelled(&run->budget))
        return run_finish(run, REPSEL_CANCELLED, NULL);
    bool wants_program = !run->options.select_only && !repsel_state_solution(run->state);
    RepselEvent *best = wants_program ? cegis_settle(run) : NULL;
    return best ? best : run_finish(run, REPSEL_TIMEOUT, NULL);
}

static RepselEvent *select_step(RepselRun *run)
{
    if (budget_must_stop(&run->budget))
        return run_give_up(run, NULL);
    if (selector_convene(run->selector))
        return event_new(REPSEL_CONVENED);
    g_autoptr(GError) error = NULL;
    Answer answer = selector_answer(run->selector, &error);
    if (answer == ANSWER_STOPPED || answer == ANSWER_FAILED)
        return run_give_up(run, error);
    if (selector_pick(run->selector))
        return event_new(REPSEL_PICKED);
    run_charge(run, &run->seconds.select);
    /* If nothing fits the subset, even a run that wants no program has the solver say so. */
    return run->options.select_only && answer != ANSWER_NONE ? proof_step(run) : cegis_step(run);
}

RepselEvent *screen_step(RepselRun *run)
{
    char *reason = g_strdup(run->task->contradiction);
    bool searches = !run->options.select_only || run->options.check ||
                    g_str_equal(run->plan.method, "committee");
    if (!reason && searches && run->domain->rule_out)
        reason = run->domain->rule_out(run->task, run->space->bounds);
    run->phase = select_step;
    return reason ? run_finish(run, REPSEL_UNSATISFIABLE, reason) : select_step(run);
}

static RepselEvent *start_step(RepselRun *run)
{
    run->phase = screen_step;
    return event_new(REPSEL_STARTED);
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
    run_charge(run, &run->seconds.select);
    event->plan = run->plan;
    event->seconds = run->seconds;
    event->solver_calls = run->solver_calls;
    event->representative = run->representative;
    event->irreducible = run->irreducible;
    event->scope = run->representative ? g_strdup(run->checker->scope) : NULL;
    if (run->representative == REPSEL_YES && run->checker->report_holes)
        run->checker->report_holes(run->checker, event);
    repsel_state_apply(run->state, event);
    return event;
}

/* Fills in the defaults, in both the options and the plan. */
static bool make_plan(RepselRun *run, GError **error)
{
    const RepselDomain *domain = run->domain;
    RepselOptions *options = &run->options;
    run->space = domain_find_space(domain, options, error);
    if (!run->space)
        return false;
    const char *const *solver =
        CHOICE("solver", options->solver, run->space->approach->solvers, error);
    if (!solver) {
        g_prefix_error(error, "in the space '%s': ", run->space->name);
        return false;
    }
    options->solver = *solver;
    options->patience = options->patience > 0 ? options->patience : domain->patience;
    options->timeout = options->timeout > 0 ? options->timeout : domain->timeout;
    if (!options->counterexample)
        options->counterexample = domain->counterexample;
    run->plan = (RepselPlan){.space = run->space->name,
                             .wider_space = run->space->wider,
                             .states = options->states,
                             .solver = *solver,
                             .hints = !options->no_hints,
                             .seed = options->seed};
    run->chooser = chooser_new(run->task->n_examples, options, &run->plan, error);
    if (!run->chooser)
        return false;
    run->selector = selector_new(run->task, run->space, options, &run->budget, &run->plan, error);
    if (!run->selector)
        return false;
    options->certify |= options->minimize;
    /* Exact counts end on a representative subset; the checker says of which programs. */
    options->check |= options->certify || selector_is_exact(run->selector);
    return true;
}

RepselRun *repsel_run_new(const RepselTask *task, const RepselOptions *options, GError **error)
{
    g_autoptr(RepselRun) run = g_new(RepselRun, 1);
    *run = (RepselRun){.task = task,
                       .domain = task->domain,
                       .options = *options,
                       .state = repsel_state_new(task),
                       .phase = start_step,
                       .budget.cancelled = options->cancelled,
                       .clock = g_get_monotonic_time()};
    if (!make_plan(run, error))
        return NULL;
    run_charge(run, &run->seconds.select);
    return g_steal_pointer(&run);
}

void repsel_run_free(RepselRun *run)
{
    if (run->synthesizer)
        run->synthesizer->free(run->synthesizer);
    if (run->checker)
        run->checker->free(run->checker);
    g_clear_pointer(&run->selector, selector_free);
    g_clear_pointer(&run->chooser, chooser_free);
    g_clear_pointer(&run->added, g_array_unref);
    g_clear_pointer(&run->removed, g_array_unref);
    g_clear_pointer(&run->state, repsel_state_free);
    g_free(run);
}

const RepselState *repsel_run_state(const RepselRun *run)
{
    return run->state;
}

RepselState *repsel_solve(const RepselTask *task, const RepselOptions *options, GError **error)
{
    g_autoptr(RepselRun) run = repsel_run_new(task, options, error);
    if (!run)
        return NULL;
    for (RepselEvent *event; (event = repsel_run_step(run));)
        repsel_event_unref(event);
    return g_steal_pointer(&run->state);
}

GPtrArray *repsel_run_log(const RepselTask *task, const RepselOptions *options, GError **error)
{
    g_autoptr(RepselRun) run = repsel_run_new(task, options, error);
    if (!run)
        return NULL;
    GPtrArray *log = g_ptr_array_new_with_free_func((GDestroyNotify)repsel_event_unref);
    for (RepselEvent *event; (event = repsel_run_step(run));)
        g_ptr_array_add(log, event);
    return log;
}
