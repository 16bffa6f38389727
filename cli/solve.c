/* repsel select, solve and check: one run, from start to end, with no screen. */
#include "commands.h"
#include "job.h"
#include "outputs.h"

static const double quiet_seconds = 0.3; /* shorter runs show no progress */

static void run_to_end(RepselRun *run)
{
    const RepselState *state = repsel_run_state(run);
    double shown = quiet_seconds;
    for (RepselEvent *event; (event = repsel_run_step(run)); repsel_event_unref(event))
        if (event->seconds.total >= shown) {
            console_progress("%.1f s: %s space, %d examples chosen, %d candidates",
                             event->seconds.total, event->plan.space, state->n_subset,
                             state->n_candidates);
            shown = event->seconds.total + 0.1;
        }
    console_clear_progress();
}

ExitCode command_run(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Job) job = job_open(arguments, &error);
    if (!job)
        return console_fail(error);
    job->options.cancelled = console_catch_interrupts();
    g_autoptr(RepselRun) run = repsel_run_new(job->task, &job->options, &error);
    if (!run)
        return console_fail(error);
    run_to_end(run);
    return outputs_deliver(repsel_run_state(run), arguments, true);
}

ExitCode command_select(const Arguments *arguments)
{
    Arguments selecting = *arguments;
    selecting.engine.select_only = true;
    return command_run(&selecting);
}

ExitCode command_solve(const Arguments *arguments)
{
    Arguments solving = *arguments;
    if (!solving.engine.method)
        solving.engine.method = "auto";
    return command_run(&solving);
}

ExitCode command_check(const Arguments *arguments)
{
    Arguments checking = *arguments;
    checking.subset = arguments->operands->pdata[1];
    checking.engine.check = true;
    return command_select(&checking);
}
