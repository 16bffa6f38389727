#include "domain.h"
#include "error.h"
#include "file.h"
#include "random.h"

static Weights *untrained_weights(const RepselDomain *domain, const Course *course, guint64 seed)
{
    Weights *weights = weights_new();
    g_autoptr(GRand) random = random_new(seed, STREAM_WEIGHTS);
    course->declare(weights, random);
    weights_note(weights, "domain", "%s", domain->terms.name);
    return weights;
}

GBytes *repsel_train(const RepselOptions *options, const RepselTraining *training, GError **error)
{
    const RepselDomain *domain = domain_find(options->domain, error);
    if (domain && !domain->courses)
        return fail_null(error, REPSEL_ERROR_OPTION,
                         "the %s domain has no network: its committee needs no training",
                         domain->terms.name);
    const Course *course =
        domain ? CHOICE("network", training->network, domain->courses, error) : NULL;
    if (!course)
        return NULL;
    g_autoptr(Weights) weights = options->model
                                     ? space_load_model(domain->spaces, options->model, error)
                                     : untrained_weights(domain, course, options->seed);
    GBytes *trained = weights ? trainer_run(course, weights, options, training, error) : NULL;
    if (!trained && options->model)
        file_blame(options->model, error);
    return trained;
}
