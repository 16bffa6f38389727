#include "trials.h"

#include "console.h"

bool trials_run(const RepselTask *task, const RepselOptions *options, const char *place,
                GArray *trials, GError **error)
{
    bool named = false;
    const RepselContender *contender;
    for (size_t k = 0; (contender = repsel_contender_at(task, k)) && !*options->cancelled; k++) {
        if (options->method && g_ascii_strcasecmp(options->method, contender->method) != 0)
            continue;
        named = true;
        console_progress("%s%s", place, contender->label);
        RepselTrial trial;
        g_autoptr(GError) cause = NULL;
        if (repsel_trial(task, contender, options, &trial, &cause)) {
            g_array_append_val(trials, trial);
        } else if (cause->code != REPSEL_ERROR_LIMIT || options->method) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        }
    }
    console_clear_progress();
    if (!named && !*options->cancelled)
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, "no method '%s' is compared on %s",
                    options->method, task->path);
    return named || *options->cancelled;
}
