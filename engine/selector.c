#include "selector.h"

#include <math.h>

#include "error.h"
#include "guides.h"
#include "random.h"

/* In a large task the network takes several picks a step, so that even picking everything takes
 * only about this many. */
enum { MOST_STEPS = 512 };

typedef enum { GUIDE_NONE, GUIDE_NETWORK, GUIDE_COMMITTEE, GUIDE_COUNTS } Guide;

typedef struct {
    const char *name;
    void (*pick)(Selector *selector);
    Guide guide; /* a guided method picks again and again, until it adds nothing */
} Method;

struct Selector {
    const RepselTask *task;
    const RepselOptions *options;
    const Method *method;
    Guides guides;
    Guide estimator; /* the network or the committee */
    bool exhausted;
    bool *taken;    /* by example */
    bool *withheld; /* by example: not for the method to pick */
    GArray *picks;  /* not yet reported */
    int n_voters;   /* on the first of them */
};

/* Methods that do not need the estimator start it late, or never. */
static bool start_estimator(Selector *selector, GError **error)
{
    Guides *guides = &selector->guides;
    if (selector->estimator == GUIDE_COMMITTEE)
        guides_start_committee(guides, selector->method->guide == GUIDE_COMMITTEE);
    else if (!guides_start_network(guides, error))
        return false;
    for (int e = 0; e < selector->task->n_examples; e++)
        if (selector->taken[e])
            greedy_observe(guides->estimates, e);
    return true;
}

static bool wants_estimates(const Selector *selector)
{
    return selector->method->guide == selector->estimator || selector->options->predict;
}

bool selector_convene(Selector *selector)
{
    return selector->estimator == GUIDE_COMMITTEE && !selector->guides.committee &&
           !selector->task->contradiction && wants_estimates(selector) &&
           start_estimator(selector, NULL);
}

static void observe(Selector *selector, int example)
{
    selector->taken[example] = true;
    selector->withheld[example] = false;
    guides_observe(&selector->guides, example);
}

static void withhold(Selector *selector, int example, bool withheld)
{
    selector->withheld[example] = withheld;
    guides_withhold(&selector->guides, example, withheld);
}

void selector_resume(Selector *selector, const RepselState *state, const int *removed, int count)
{
    selector_convene(selector);
    for (int k = 0; k < count; k++)
        withhold(selector, removed[k], true);
    for (int e = 0; e < selector->task->n_examples; e++)
        if (state->withheld[e])
            withhold(selector, e, true);
    for (int k = 0; k < state->n_subset; k++)
        if (!selector->withheld[state->subset[k].example])
            observe(selector, state->subset[k].example);
}

static void take(Selector *selector, RepselPick pick)
{
    g_array_append_val(selector->picks, pick);
    observe(selector, pick.example);
}

/* Passes over an example that is not there to take. */
static void take_unasked(Selector *selector, int example, RepselOrigin origin)
{
    if (!selector->taken[example] && !selector->withheld[example])
        take(selector, (RepselPick){example, origin, NAN, NAN});
}

void selector_add(Selector *selector, const int *examples, int count, RepselOrigin origin)
{
    /* All are asked about before any is taken, so that one update serves them. */
    g_autofree RepselPick *picks = g_new(RepselPick, count);
    for (int k = 0; k < count; k++)
        picks[k] = guides_appraise(&selector->guides, examples[k], origin);
    if (count && !selector->picks->len && selector->guides.committee && !selector->guides.counts)
        selector->n_voters = committee_size(selector->guides.committee);
    for (int k = 0; k < count; k++)
        take(selector, picks[k]);
}

void selector_add_surprising(Selector *selector, int count, RepselOrigin origin,
                             const Budget *budget)
{
    /* They may be the very examples that the solver lacks. */
    for (int e = 0; e < selector->task->n_examples; e++)
        if (selector->withheld[e])
            withhold(selector, e, false);
    if (!selector->guides.estimates && !selector->guides.counts)
        start_estimator(selector, NULL);
    for (Greedy *guide; count > 0 && (guide = guides_consult(&selector->guides)); count--) {
        int example = greedy_next(guide);
        if (example < 0)
            return;
        selector_add(selector, &example, 1, origin);
        if (budget_must_stop(budget))
            return;
    }
    /* The task is too large for the network, or the committee is empty, so any examples must do. */
    for (int e = 0; e < selector->task->n_examples; e++)
        if (!selector->taken[e] && count-- > 0)
            take_unasked(selector, e, origin);
}

static void pick_surprising(Selector *selector)
{
    Guides *guides = &selector->guides;
    Greedy *guide = guides_consult(guides);
    if (!guide || greedy_least(guide) >= guides->plan->threshold)
        return;
    selector_add(selector, &(int){greedy_next(guide)}, 1, REPSEL_BY_METHOD);
    int batch = guides_are_brief(guides) ? selector->task->n_examples / MOST_STEPS : 1;
    for (int k = 1; k < batch; k++) {
        RepselPick pick = {.origin = REPSEL_BY_METHOD, .estimate = NAN};
        pick.example = greedy_next_apart(guide, guides->plan->threshold, &pick.probability);
        if (pick.example < 0)
            return;
        take(selector, pick);
    }
}

static void pick_heuristic(Selector *selector)
{
    const RepselTask *task = selector->task;
    g_autofree bool *wanted = g_new0(bool, task->n_examples);
    task->domain->heuristic(task, wanted);
    for (int e = 0; e < task->n_examples; e++)
        if (wanted[e])
            take_unasked(selector, e, REPSEL_BY_METHOD);
}

static void pick_random(Selector *selector)
{
    const RepselTask *task = selector->task;
    double fraction = selector->options->fraction;
    fraction = fraction > 0 ? MIN(fraction, 1) : task->domain->fraction;
    g_autoptr(GRand) random = random_new(selector->options->seed, STREAM_METHOD);
    g_autofree int *order = random_permutation(random, task->n_examples);
    for (int k = 0; k < lround(fraction * task->n_examples); k++)
        take_unasked(selector, order[k], REPSEL_BY_METHOD);
}

static void pick_nothing(Selector *)
{
}

static void pick_everything(Selector *selector)
{
    for (int e = 0; e < selector->task->n_examples; e++)
        take_unasked(selector, e, REPSEL_BY_METHOD);
}

static void pick_given(Selector *selector)
{
    const GArray *given = selector->options->given;
    for (guint k = 0; k < given->len; k++)
        take_unasked(selector, g_array_index(given, int, k), REPSEL_BY_METHOD);
}

static const Method given_method = {"given", pick_given, GUIDE_NONE};

static const Method methods[] = {
    {"nn", pick_surprising, GUIDE_NETWORK},
    {"count", pick_surprising, GUIDE_COUNTS},
    {"committee", pick_surprising, GUIDE_COMMITTEE},
    {"h1", pick_heuristic, GUIDE_NONE},
    {"hasse", pick_heuristic, GUIDE_NONE},
    {"random", pick_random, GUIDE_NONE},
    {"cegis", pick_nothing, GUIDE_NONE},
    {"full", pick_everything, GUIDE_NONE},
    {"auto", NULL, GUIDE_NONE},
    {},
};

static bool is_offered(const RepselDomain *domain, const Method *method)
{
    if (method->pick == pick_heuristic)
        return domain->heuristic && (g_str_equal(method->name, "h1") ||
                                     g_strcmp0(method->name, domain->heuristic_name) == 0);
    return (method->guide != GUIDE_NETWORK || domain->predictor_new) &&
           (method->guide != GUIDE_COUNTS || domain->counter_new);
}

bool selector_offers(const RepselDomain *domain, const char *method)
{
    return is_offered(domain, CHOICE("method", method, methods, NULL));
}

static const Method *find_method(const RepselDomain *domain, const NamedSpace *space,
                                 const char *name, GError **error)
{
    const Approach *approach = space->approach;
    const char *usual = approach->built_in_model ? "nn" : "committee";
    const Method *method = CHOICE("method", name ? name : usual, methods, error);
    if (method && !method->pick)
        method = CHOICE("method", approach->fastest_method, methods, error);
    if (method && !is_offered(domain, method))
        return fail_null(error, REPSEL_ERROR_OPTION, "the %s domain has no method '%s'%s",
                         domain->terms.name, method->name,
                         method->guide ? "; use committee, which needs no training or counting"
                                       : "");
    if (method && method->guide == GUIDE_COMMITTEE && approach->universal)
        return fail_null(error, REPSEL_ERROR_LIMIT,
                         "the space '%s' has a program for any %ss, so a committee would never "
                         "agree; name a narrower --space",
                         space->name, domain->terms.example);
    return method;
}

/* A network that is merely too small for the task is an error only if it was asked for by name.
 * The committee needs a solver, so it waits for selector_convene. */
static bool start_guides(Selector *selector, GError **error)
{
    const RepselOptions *options = selector->options;
    bool needed = selector->method->guide == GUIDE_NETWORK;
    bool wanted = wants_estimates(selector) || options->model;
    g_autoptr(GError) cause = NULL;
    if (selector->estimator == GUIDE_NETWORK && wanted && !start_estimator(selector, &cause)) {
        if (cause->code != REPSEL_ERROR_LIMIT || (needed && options->method)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        }
        if (needed) {
            const char *heuristic = selector->task->domain->heuristic_name;
            selector->method = CHOICE("method", heuristic ? heuristic : "h1", methods, NULL);
        }
    }
    return selector->method->guide != GUIDE_COUNTS || guides_start_counts(&selector->guides, error);
}

Selector *selector_new(const RepselTask *task, const NamedSpace *space,
                       const RepselOptions *options, const Budget *budget, RepselPlan *plan,
                       GError **error)
{
    if (options->model && !task->domain->predictor_new)
        return fail_null(error, REPSEL_ERROR_OPTION,
                         "the %s domain takes no model: its committee needs no training",
                         task->domain->terms.name);
    if (options->committee > REPSEL_MOST_MEMBERS)
        return fail_null(error, REPSEL_ERROR_OPTION, "a committee has at most %d members",
                         REPSEL_MOST_MEMBERS);
    const Method *method =
        options->given ? &given_method : find_method(task->domain, space, options->method, error);
    if (!method)
        return NULL;
    bool votes = method->guide == GUIDE_COMMITTEE || !space->approach->built_in_model;
    Selector *selector = g_new(Selector, 1);
    *selector = (Selector){task,
                           options,
                           method,
                           .guides = {task, space, options, budget, .plan = plan},
                           .estimator = votes ? GUIDE_COMMITTEE : GUIDE_NETWORK,
                           .taken = g_new0(bool, task->n_examples),
                           .withheld = g_new0(bool, task->n_examples),
                           .picks = g_array_new(FALSE, FALSE, sizeof(RepselPick))};
    double usual_threshold = votes ? 1 : space->approach->threshold;
    plan->threshold = options->threshold > 0 ? options->threshold : usual_threshold;
    plan->predictor = votes ? "committee" : "network";
    /* A task that contradicts itself ends before any pick, and a guide could make nothing of it. */
    if (!task->contradiction && !start_guides(selector, error)) {
        selector_free(selector);
        return NULL;
    }
    plan->method = selector->method->name;
    return selector;
}

void selector_free(Selector *selector)
{
    guides_clear(&selector->guides);
    g_array_unref(selector->picks);
    g_free(selector->taken);
    g_free(selector->withheld);
    g_free(selector);
}

bool selector_is_exact(const Selector *selector)
{
    return selector->guides.counts;
}

bool selector_pick(Selector *selector)
{
    if (selector->exhausted)
        return false;
    selector->method->pick(selector);
    bool picked = selector->picks->len > 0;
    selector->exhausted = !picked || selector->method->guide == GUIDE_NONE;
    return picked;
}

Answer selector_answer(const Selector *selector, GError **error)
{
    return selector->method->guide == GUIDE_COMMITTEE
               ? committee_answer(selector->guides.committee, error)
               : ANSWER_FOUND;
}

void selector_report(Selector *selector, RepselEvent *event)
{
    event->n_picks = (int)selector->picks->len;
    event->picks = g_array_steal(selector->picks, NULL);
    event->n_voters = selector->n_voters;
    selector->n_voters = 0;
    guides_report(&selector->guides, event);
}
