#include "selector.h"

#include <math.h>

#include "file.h"
#include "greedy.h"
#include "random.h"

typedef struct {
    const char *name;
    void (*pick)(Selector *selector);
    bool stepwise; /* picks again and again, by the network, until it adds nothing */
} Method;

struct Selector {
    const RepselTask *task;
    const Method *method;
    double threshold, fraction;
    guint64 seed;
    Weights *weights;
    Greedy *greedy;
    bool predicting; /* other methods do not pay for the network until they need it */
    bool exhausted;
    GArray *picks; /* not yet reported */
};

static void take(Selector *selector, int example, RepselOrigin origin, float probability)
{
    RepselPick pick = {example, origin, probability};
    g_array_append_val(selector->picks, pick);
    greedy_observe(selector->greedy, example);
}

void selector_add(Selector *selector, int example, RepselOrigin origin)
{
    take(selector, example, origin,
         selector->predicting ? greedy_probability(selector->greedy, example) : NAN);
}

void selector_add_surprising(Selector *selector, int count, RepselOrigin origin)
{
    selector->predicting = true;
    for (int k = 0, example; k < count && (example = greedy_next(selector->greedy)) >= 0; k++)
        selector_add(selector, example, origin);
}

static void pick_surprising(Selector *selector)
{
    if (greedy_least(selector->greedy) < selector->threshold)
        selector_add_surprising(selector, 1, REPSEL_BY_METHOD);
}

static void pick_heuristic(Selector *selector)
{
    const RepselTask *task = selector->task;
    g_autofree bool *taken = g_new0(bool, task->n_examples);
    task->domain->heuristic(task, taken);
    for (int e = 0; e < task->n_examples; e++)
        if (taken[e])
            take(selector, e, REPSEL_BY_METHOD, NAN);
}

static void pick_random(Selector *selector)
{
    int n_examples = selector->task->n_examples;
    g_autoptr(GRand) random = random_new(selector->seed, STREAM_METHOD);
    g_autofree int *order = random_permutation(random, n_examples);
    for (int k = 0; k < lround(selector->fraction * n_examples); k++)
        take(selector, order[k], REPSEL_BY_METHOD, NAN);
}

static void pick_nothing(Selector *selector G_GNUC_UNUSED)
{
}

static void pick_everything(Selector *selector)
{
    for (int e = 0; e < selector->task->n_examples; e++)
        take(selector, e, REPSEL_BY_METHOD, NAN);
}

static const Method methods[] = {
    {"nn", pick_surprising, true},
    {"h1", pick_heuristic, false},
    {"random", pick_random, false},
    {"cegis", pick_nothing, false},
    {"full", pick_everything, false},
    {"auto", NULL, false},
    {0},
};

static const Method *find_method(const RepselDomain *domain, const char *name, GError **error)
{
    const Method *method = CHOICE("method", name, methods, error);
    return method && !method->pick ? CHOICE("method", domain->fastest_method, methods, error)
                                   : method;
}

Selector *selector_new(const RepselTask *task, const RepselOptions *options, RepselPlan *plan,
                       GError **error)
{
    const RepselDomain *domain = task->domain;
    const Method *method = find_method(domain, options->method, error);
    if (!method)
        return NULL;
    g_autoptr(Weights) weights = domain_load_model(domain, options->model, error);
    Predictor *predictor = weights ? domain->predictor_new(task, weights, error) : NULL;
    if (!predictor) {
        file_blame(options->model ? options->model : "built-in model", error);
        return NULL;
    }

    plan->method = method->name;
    plan->threshold = options->threshold > 0 ? options->threshold : domain->threshold;
    plan->reach = predictor->reach;
    Selector *selector = g_new(Selector, 1);
    *selector = (Selector){
        .task = task,
        .method = method,
        .threshold = plan->threshold,
        .fraction = options->fraction > 0 ? MIN(options->fraction, 1) : domain->fraction,
        .seed = options->seed,
        .weights = g_steal_pointer(&weights),
        .greedy = greedy_new(predictor, task->outputs, task->n_examples),
        .predicting = method->stepwise || options->predict,
        .picks = g_array_new(FALSE, FALSE, sizeof(RepselPick)),
    };
    return selector;
}

void selector_free(Selector *selector)
{
    greedy_free(selector->greedy);
    weights_free(selector->weights);
    g_array_unref(selector->picks);
    g_free(selector);
}

bool selector_pick(Selector *selector)
{
    if (selector->exhausted)
        return false;
    selector->method->pick(selector);
    bool picked = selector->picks->len > 0;
    selector->exhausted = !picked || !selector->method->stepwise;
    return picked;
}

void selector_report(Selector *selector, RepselEvent *event)
{
    event->n_picks = (int)selector->picks->len;
    event->picks = g_array_steal(selector->picks, NULL);
    if (selector->predicting) {
        event->predictions = greedy_take_changes(selector->greedy, &event->n_predictions);
        event->least = greedy_least(selector->greedy);
    }
}
