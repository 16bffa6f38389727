#include "guides.h"

#include <math.h>

#include "file.h"

/* The log of a task of more examples than this leaves out changes too small to see. */
enum { LARGE_TASK = 1024 };
static constexpr float noticeable_change = 0.04F;

void guides_clear(Guides *guides)
{
    g_clear_pointer(&guides->estimates, greedy_free);
    g_clear_pointer(&guides->counts, greedy_free);
    g_clear_pointer(&guides->weights, weights_free);
}

static Greedy *rank_by(const Guides *guides, Predictor *predictor)
{
    return greedy_new(predictor, guides->task->outputs, guides->task->n_examples);
}

bool guides_start_network(Guides *guides, GError **error)
{
    const RepselTask *task = guides->task;
    const char *model = guides->options->model;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Weights) weights = space_load_model(guides->space, model, &cause);
    Predictor *predictor = weights ? task->domain->predictor_new(task, weights, &cause) : NULL;
    if (!predictor) {
        file_blame(model && cause->code != REPSEL_ERROR_LIMIT ? model : task->path, &cause);
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    guides->plan->reach = predictor->reach;
    guides->weights = g_steal_pointer(&weights);
    guides->estimates = rank_by(guides, predictor);
    return true;
}

void guides_start_committee(Guides *guides, bool leads)
{
    guides->committee =
        committee_new(guides->task, guides->space->bounds, guides->options, guides->budget, leads);
    guides->estimates = rank_by(guides, committee_predictor(guides->committee));
}

bool guides_start_counts(Guides *guides, GError **error)
{
    const RepselTask *task = guides->task;
    Predictor *counter =
        task->domain->counter_new(task, guides->space->bounds, guides->options, error);
    if (!counter) {
        file_blame(task->path, error);
        return false;
    }
    guides->counter = counter;
    guides->counts = rank_by(guides, counter);
    guides->plan->threshold = 1;
    return true;
}

void guides_observe(Guides *guides, int example)
{
    if (guides->estimates)
        greedy_observe(guides->estimates, example);
    if (guides->counts)
        greedy_observe(guides->counts, example);
}

void guides_withhold(Guides *guides, int example, bool withheld)
{
    Greedy *guide = guides->counts ? guides->counts : guides->estimates;
    if (guide)
        greedy_withhold(guide, example, withheld);
}

static Greedy *consult_estimates(Guides *guides)
{
    if (!guides->committee)
        return guides->estimates;
    greedy_refresh(guides->estimates);
    return committee_size(guides->committee) ? guides->estimates : NULL;
}

Greedy *guides_consult(Guides *guides)
{
    return guides->counts ? guides->counts : consult_estimates(guides);
}

static float ask(Greedy *greedy, int example)
{
    return greedy ? greedy_probability(greedy, example) : NAN;
}

RepselPick guides_appraise(Guides *guides, int example, RepselOrigin origin)
{
    return (RepselPick){example, origin, ask(guides_consult(guides), example),
                        ask(guides->counts ? consult_estimates(guides) : NULL, example)};
}

bool guides_are_brief(const Guides *guides)
{
    return guides->weights && !guides->counts && guides->task->n_examples > LARGE_TASK;
}

void guides_report(Guides *guides, RepselEvent *event)
{
    Greedy *guide = guides_consult(guides);
    if (guide) {
        float tolerance = guides_are_brief(guides) ? noticeable_change : 0;
        event->predictions = greedy_take_changes(guide, tolerance, &event->n_predictions);
        event->least = greedy_least(guide);
    }
    if (guides->counter)
        event->programs = guides->counter->programs;
    else if (guides->committee)
        committee_report(guides->committee, event);
}
