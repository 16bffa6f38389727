#include "domain.h"
#include "error.h"

GBytes *repsel_train(const RepselOptions *options, const RepselTraining *training, GError **error)
{
    const RepselDomain *domain = domain_find(options->domain, error);
    if (domain && !domain->courses)
        return fail_null(error, REPSEL_ERROR_OPTION,
                         "the %s domain has no network: its committee needs no training",
                         domain->terms.name);
    const Course *course =
        domain ? CHOICE("network", training->network, domain->courses, error) : NULL;
    return course ? trainer_start(course, domain->terms.name, options, training, error) : NULL;
}
