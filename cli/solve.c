/* repsel select and repsel solve: one run, from start to end, with no screen. */
#include "commands.h"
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

static ExitCode run_command(const char *path, Arguments arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RepselTask) task = repsel_task_load(path, &arguments.engine, &error);
    if (!task || !outputs_check(task, &arguments, &error))
        return console_fail(error);
    arguments.engine.cancelled = console_catch_interrupts();
    g_autoptr(RepselRun) run = repsel_run_new(task, &arguments.engine, &error);
    if (!run)
        return console_fail(error);

    run_to_end(run);
    return outputs_deliver(repsel_run_state(run), &arguments, true);
}

ExitCode command_select(const char *path, const Arguments *arguments)
{
    Arguments selecting = *arguments;
    selecting.engine.select_only = true;
    return run_command(path, selecting);
}

ExitCode command_solve(const char *path, const Arguments *arguments)
{
    Arguments solving = *arguments;
    if (!solving.engine.method)
        solving.engine.method = "auto";
    return run_command(path, solving);
}

ExitCode command_run(const char *path, const Arguments *arguments)
{
    return run_command(path, *arguments);
}
