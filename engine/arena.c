/* The setting in which subsets of a task are worth proving things about. */
#include "error.h"
#include "run.h"

RepselOptions repsel_options_for_proof(const RepselOptions *options)
{
    return (RepselOptions){.select_only = true,
                           .space = options->space,
                           .states = options->states,
                           .solver = options->solver,
                           .no_hints = options->no_hints,
                           .seed = options->seed,
                           .timeout = options->timeout,
                           .cancelled = options->cancelled};
}

/* Fails with REPSEL_ERROR_INPUT only if it is proved that the space holds none. */
static bool holds_program(const RepselTask *task, const RepselOptions *options, GError **error)
{
    g_autoptr(GPtrArray) log = repsel_run_log(task, options, error);
    if (!log)
        return false;
    const RepselEvent *end = log->pdata[log->len - 1];
    const RepselTerms *terms = repsel_task_terms(task);
    const char *caveat = options->states ? " with so few states" : "";
    if (end->status == REPSEL_UNSATISFIABLE)
        return fail(error, REPSEL_ERROR_INPUT, "no %s in the space '%s' fits all the %ss%s%s",
                    terms->program, end->plan.space, terms->example, end->reason ? ": " : caveat,
                    end->reason ? end->reason : "");
    return end->status == REPSEL_SOLVED ||
           fail(error, REPSEL_ERROR_LIMIT, "the search of the space '%s' found no %s: %s",
                end->plan.space, terms->program, end->reason ? end->reason : "time ran out");
}

const char *repsel_proving_space(const RepselTask *task, const RepselOptions *options,
                                 GError **error)
{
    const NamedSpace *space = domain_find_space(task->domain, options, error);
    if (!space)
        return NULL;
    RepselOptions own = repsel_options_for_proof(options);
    own.select_only = false;
    own.method = "auto";
    if (!space->approach->universal)
        return holds_program(task, &own, error) ? space->name : NULL;

    own.solver = NULL;
    for (const char *const *name = space->approach->narrower; *name; name++) {
        own.space = *name;
        g_autoptr(GError) cause = NULL;
        if (holds_program(task, &own, &cause))
            return *name;
        if (cause->code != REPSEL_ERROR_INPUT) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return NULL;
        }
    }
    const RepselTerms *terms = repsel_task_terms(task);
    return fail_null(error, REPSEL_ERROR_INPUT,
                     "only the space '%s' has a %s that fits, and there no %s implies another",
                     space->name, terms->program, terms->example);
}
