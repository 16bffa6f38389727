#include "selector.h"

#include <math.h>

#include "error.h"
#include "file.h"
#include "greedy.h"
#include "random.h"

/* A task of more examples than this is large: it takes several picks a step, so that even picking
 * everything takes only about MOST_STEPS, and its log leaves out changes too small to see. */
enum { LARGE_TASK = 1024, MOST_STEPS = 512 };
static const float noticeable_change = 0.04F;

typedef enum { GUIDE_NONE, GUIDE_NETWORK, GUIDE_COUNTS } Guide;

typedef struct {
    const char *name;
    void (*pick)(Selector *selector);
    Guide guide; /* a guided method picks again and again, until it adds nothing */
} Method;

struct Selector {
    const RepselTask *task;
    const NamedSpace *space;
    const RepselOptions *options;
    RepselPlan *plan;
    const Method *method;
    bool exhausted;
    bool *taken;    /* by example */
    bool *withheld; /* by example: not for the method to pick */
    GArray *picks;  /* not yet reported */

    Weights *weights;
    Greedy *network; /* other methods do not pay for it until they need it */
    Greedy *counts;
    const Predictor *counter; /* inside `counts` */
};

static Greedy *guide_of(const Selector *selector)
{
    return selector->counts ? selector->counts : selector->network;
}

static bool is_large(const Selector *selector)
{
    return selector->task->n_examples > LARGE_TASK;
}

static bool start_network(Selector *selector, GError **error)
{
    const RepselTask *task = selector->task;
    const char *model = selector->options->model;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Weights) weights = space_load_model(selector->space, model, &cause);
    Predictor *predictor = weights ? task->domain->predictor_new(task, weights, &cause) : NULL;
    if (!predictor) {
        file_blame(model && cause->code != REPSEL_ERROR_LIMIT ? model : task->path, &cause);
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    selector->plan->reach = predictor->reach;
    selector->weights = g_steal_pointer(&weights);
    selector->network = greedy_new(predictor, task->outputs, task->n_examples);
    for (int e = 0; e < task->n_examples; e++)
        if (selector->taken[e])
            greedy_observe(selector->network, e);
    return true;
}

static bool start_counts(Selector *selector, GError **error)
{
    const RepselTask *task = selector->task;
    Predictor *counter =
        task->domain->counter_new(task, selector->space->bounds, selector->options, error);
    if (!counter) {
        file_blame(task->path, error);
        return false;
    }
    selector->counter = counter;
    selector->counts = greedy_new(counter, task->outputs, task->n_examples);
    selector->plan->threshold = 1;
    return true;
}

static void observe(Selector *selector, int example)
{
    selector->taken[example] = true;
    selector->withheld[example] = false;
    if (selector->network)
        greedy_observe(selector->network, example);
    if (selector->counts)
        greedy_observe(selector->counts, example);
}

static void withhold(Selector *selector, int example, bool withheld)
{
    selector->withheld[example] = withheld;
    if (guide_of(selector))
        greedy_withhold(guide_of(selector), example, withheld);
}

void selector_resume(Selector *selector, const RepselState *state, const int *removed, int count)
{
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

static float ask(Greedy *greedy, int example)
{
    return greedy ? greedy_probability(greedy, example) : NAN;
}

void selector_add(Selector *selector, const int *examples, int count, RepselOrigin origin)
{
    /* All are asked about before any is taken, so that one update serves them. */
    g_autofree RepselPick *picks = g_new(RepselPick, count);
    for (int k = 0; k < count; k++)
        picks[k] = (RepselPick){examples[k], origin, ask(guide_of(selector), examples[k]),
                                ask(selector->counts ? selector->network : NULL, examples[k])};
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
    if (guide_of(selector) || start_network(selector, NULL)) {
        for (int example; count-- > 0 && (example = greedy_next(guide_of(selector))) >= 0;) {
            selector_add(selector, &example, 1, origin);
            if (budget_must_stop(budget))
                break;
        }
        return;
    }
    /* The task is too large for the network, so any examples must do. */
    for (int e = 0; e < selector->task->n_examples; e++)
        if (!selector->taken[e] && count-- > 0)
            take_unasked(selector, e, origin);
}

static void pick_surprising(Selector *selector)
{
    Greedy *guide = guide_of(selector);
    if (greedy_least(guide) >= selector->plan->threshold)
        return;
    selector_add(selector, &(int){greedy_next(guide)}, 1, REPSEL_BY_METHOD);
    int batch = is_large(selector) ? selector->task->n_examples / MOST_STEPS : 1;
    for (int k = 1; k < batch; k++) {
        RepselPick pick = {.origin = REPSEL_BY_METHOD, .estimate = NAN};
        pick.example = greedy_next_apart(guide, selector->plan->threshold, &pick.probability);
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

static void pick_nothing(Selector *selector G_GNUC_UNUSED)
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
    {"h1", pick_heuristic, GUIDE_NONE},
    {"hasse", pick_heuristic, GUIDE_NONE},
    {"random", pick_random, GUIDE_NONE},
    {"cegis", pick_nothing, GUIDE_NONE},
    {"full", pick_everything, GUIDE_NONE},
    {"auto", NULL, GUIDE_NONE},
    {0},
};

static const Method *find_method(const RepselDomain *domain, const NamedSpace *space,
                                 const char *name, GError **error)
{
    const Method *method = CHOICE("method", name, methods, error);
    if (method && !method->pick)
        return CHOICE("method", space->approach->fastest_method, methods, error);
    if (method && method->pick == pick_heuristic && !g_str_equal(method->name, "h1") &&
        g_strcmp0(method->name, domain->heuristic_name) != 0)
        return fail_null(error, REPSEL_ERROR_OPTION, "the %s domain has no method '%s'",
                         domain->terms.name, method->name);
    return method;
}

/* A network that is merely too small for the task is an error only if it was asked for by name. */
static bool start_guides(Selector *selector, GError **error)
{
    const RepselOptions *options = selector->options;
    bool needed = selector->method->guide == GUIDE_NETWORK;
    g_autoptr(GError) cause = NULL;
    if ((needed || options->predict || options->model) && !start_network(selector, &cause)) {
        if (cause->code != REPSEL_ERROR_LIMIT || (needed && options->method)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        }
        if (needed) {
            const char *heuristic = selector->task->domain->heuristic_name;
            selector->method = CHOICE("method", heuristic ? heuristic : "h1", methods, NULL);
        }
    }
    return selector->method->guide != GUIDE_COUNTS || start_counts(selector, error);
}

Selector *selector_new(const RepselTask *task, const NamedSpace *space,
                       const RepselOptions *options, RepselPlan *plan, GError **error)
{
    const Method *method =
        options->given ? &given_method : find_method(task->domain, space, options->method, error);
    if (!method)
        return NULL;
    Selector *selector = g_new(Selector, 1);
    *selector = (Selector){task,
                           space,
                           options,
                           plan,
                           method,
                           .taken = g_new0(bool, task->n_examples),
                           .withheld = g_new0(bool, task->n_examples),
                           .picks = g_array_new(FALSE, FALSE, sizeof(RepselPick))};
    plan->threshold = options->threshold > 0 ? options->threshold : space->approach->threshold;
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
    g_clear_pointer(&selector->network, greedy_free);
    g_clear_pointer(&selector->counts, greedy_free);
    g_clear_pointer(&selector->weights, weights_free);
    g_array_unref(selector->picks);
    g_free(selector->taken);
    g_free(selector->withheld);
    g_free(selector);
}

bool selector_is_exact(const Selector *selector)
{
    return selector->counts;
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

void selector_report(Selector *selector, RepselEvent *event)
{
    event->n_picks = (int)selector->picks->len;
    event->picks = g_array_steal(selector->picks, NULL);
    Greedy *guide = guide_of(selector);
    if (guide) {
        float tolerance = is_large(selector) && !selector->counts ? noticeable_change : 0;
        event->predictions = greedy_take_changes(guide, tolerance, &event->n_predictions);
        event->least = greedy_least(guide);
    }
    if (selector->counter)
        event->programs = selector->counter->programs;
}
