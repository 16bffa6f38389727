#include "domain.h"
#include "error.h"
#include "random.h"

GBytes *repsel_generate(const RepselOptions *options, const char **extension, GError **error)
{
    const RepselDomain *domain = domain_find(options->domain, error);
    if (!domain)
        return NULL;
    if (!domain->generate)
        return fail_null(error, REPSEL_ERROR_OPTION, "there are no random tasks in the %s domain",
                         domain->terms.name);
    const char *name = options->space ? options->space : domain->generated_space;
    const NamedSpace *space = CHOICE("space", name, domain->spaces, error);
    if (!space)
        return NULL;
    *extension = domain->extension;
    g_autoptr(GRand) random = random_new(options->seed, STREAM_GENERATE);
    return domain->generate(space->bounds, options, random);
}
