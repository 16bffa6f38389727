/* repsel select, solve and check: one run, from start to end, with no screen. */
#include "commands.h"
#include "reel.h"

static constexpr double quiet_seconds = 0.3; /* shorter runs show no progress */

static void run_to_end(Reel *reel)
{
    double shown = quiet_seconds;
    for (const RepselState *state; (state = reel_next(reel));) {
        const RepselEvent *event = state->last;
        if (event->seconds.total >= shown) {
            console_progress("%.1f s: %s space, %d examples chosen, %d candidates",
                             event->seconds.total, event->plan.space, state->n_subset,
                             state->n_candidates);
            shown = event->seconds.total + 0.1;
        }
    }
    console_clear_progress();
}

ExitCode command_run(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Job) job = job_open(arguments, &error);
    g_autoptr(Reel) reel = job ? reel_new(job, arguments, &error) : NULL;
    if (!reel)
        return console_fail(error);
    run_to_end(reel);
    return reel_deliver(reel, true);
}

ExitCode command_select(const Arguments *arguments)
{
    Arguments selecting = *arguments;
    selecting.new_run = selecting.engine.select_only = true;
    return command_run(&selecting);
}

ExitCode command_solve(const Arguments *arguments)
{
    Arguments solving = *arguments;
    solving.new_run = true;
    if (!solving.engine.method)
        solving.engine.method = "auto";
    return command_run(&solving);
}

ExitCode command_check(const Arguments *arguments)
{
    Arguments checking = *arguments;
    g_autoptr(GPtrArray) inputs = checking.operands =
        g_ptr_array_copy(arguments->operands, NULL, NULL);
    checking.subset = g_ptr_array_steal_index(inputs, inputs->len - 1);
    checking.engine.check = true;
    return command_select(&checking);
}
