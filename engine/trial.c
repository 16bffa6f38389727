/* One method on one task, summed up for comparison with others. */
#include "selector.h"

static constexpr double patience_of_judge = 3; /* seconds, unless the options set a limit */

static const RepselContender contenders[] = {
    {"nn", "nn", NULL, 0},
    {"count", "count", NULL, 0},
    {"committee", "committee", NULL, 0},
    {"h1", "h1", NULL, 0},
    {"hasse", "hasse", NULL, 0},
    {"random", "random", NULL, 0},
    {"random 80%", "random", NULL, 0.8},
    {"cegis", "cegis", "first", 0},
    {"rcegis", "cegis", "random", 0},
    {"acegis", "cegis", "fixed", 0},
    {"full", "full", NULL, 0},
};

/* The heuristic stands once, under the domain's name for it. Beside a network, the committee stands
 * only where it is quick: with a sampler of the domain's own, on a small task. */
static bool suits(const RepselTask *task, const char *method)
{
    enum { SMALL_TASK = 2500 };
    const RepselDomain *domain = task->domain;
    if (g_str_equal(method, "committee") && domain->predictor_new)
        return domain->sampler_new && task->n_examples <= SMALL_TASK;
    return selector_offers(domain, method) &&
           !(domain->heuristic_name && g_str_equal(method, "h1"));
}

const RepselContender *repsel_contender_at(const RepselTask *task, size_t index)
{
    for (size_t k = 0; k < G_N_ELEMENTS(contenders); k++)
        if (suits(task, contenders[k].method) && index-- == 0)
            return &contenders[k];
    return NULL;
}

RepselOptions repsel_contender_options(const RepselContender *contender, const RepselOptions *base)
{
    RepselOptions options = *base;
    options.given = NULL;
    options.method = contender->method;
    if (contender->counterexample)
        options.counterexample = contender->counterexample;
    if (contender->fraction > 0)
        options.fraction = contender->fraction;
    return options;
}

/* As in the paper, a method is judged on its own picks, and bare CEGIS on its counterexamples. */
static RepselClaim judge(const RepselState *state, RepselOptions options)
{
    bool bare = g_str_equal(options.method, "cegis");
    if (state->last->representative && state->n_subset == state->n_by_origin[REPSEL_BY_METHOD])
        return state->last->representative;
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(int));
    for (int k = 0; k < state->n_subset; k++)
        if (bare || state->subset[k].origin == REPSEL_BY_METHOD)
            g_array_append_val(given, state->subset[k].example);
    if ((int)given->len == state->task->n_examples)
        return REPSEL_YES;
    options.given = given;
    options.select_only = options.check = true;
    options.timeout = options.timeout > 0 ? options.timeout : patience_of_judge;
    g_autoptr(RepselState) checked = repsel_solve(state->task, &options, NULL);
    return checked ? checked->last->representative : REPSEL_UNPROVED;
}

bool repsel_trial(const RepselTask *task, const RepselContender *contender,
                  const RepselOptions *base, RepselTrial *trial, GError **error)
{
    RepselOptions options = repsel_contender_options(contender, base);
    options.predict = options.select_only = options.check = options.certify = options.minimize =
        false;
    options.timeout = options.timeout > 0 ? options.timeout : task->domain->trial_timeout;
    g_autoptr(RepselState) state = repsel_solve(task, &options, error);
    if (!state)
        return false;
    const RepselEvent *end = state->last;
    *trial =
        (RepselTrial){.contender = contender,
                      .status = end->status,
                      .selected = state->n_by_origin[REPSEL_BY_METHOD],
                      .counterexamples = state->n_by_origin[REPSEL_BY_COUNTEREXAMPLE],
                      .subset = state->n_subset,
                      .solver_calls = end->solver_calls - (end->representative != REPSEL_UNPROVED),
                      .seconds = end->seconds};
    trial->seconds.total -= trial->seconds.prove;
    if (end->status == REPSEL_SOLVED)
        trial->representative = judge(state, options);
    return true;
}
