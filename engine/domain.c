#include "domain.h"

#include "dfa/dfa.h"
#include "drawing/drawing.h"
#include "error.h"
#include "file.h"
#include "lines.h"
#include "nn/safetensors.h"
#include "ordering/ordering.h"
#include "sketch/sketch.h"

typedef struct {
    const char *name;
    const RepselDomain *domain;
} Entry;

static const Entry domains[] = {{"drawing", &drawing_domain},
                                {"sketch", &sketch_domain},
                                {"dfa", &dfa_domain},
                                {"ordering", &ordering_domain},
                                {}};

const RepselDomain *domain_find(const char *name, GError **error)
{
    const Entry *entry = CHOICE("domain", name, domains, error);
    return entry ? entry->domain : NULL;
}

const RepselDomain *domain_recognize(const char *path, GBytes *content, GError **error)
{
    const RepselDomain *best = NULL;
    double highest = 0;
    for (const Entry *entry = domains; entry->name && highest < BID_SURE; entry++) {
        double bid = entry->domain->resembles(path, content);
        if (bid > highest) {
            highest = bid;
            best = entry->domain;
        }
    }
    if (best)
        return best;
    /* Text in another encoding resembles nothing, and that is the cause to name. */
    g_autoptr(GError) cause = NULL;
    g_autoptr(GArray) lines = lines_split(content, &cause);
    return fail_null(error, REPSEL_ERROR_INPUT,
                     "not a PNG picture, labelled strings, relations or a sketch: %s",
                     lines ? "name the --domain to learn which line is amiss" : cause->message);
}

const NamedSpace *domain_find_space(const RepselDomain *domain, const RepselOptions *options,
                                    GError **error)
{
    for (const NamedSpace *space = domain->spaces; !options->space && space->name; space++)
        if (CHOICE("solver", options->solver, space->approach->solvers, NULL))
            return space;
    return CHOICE("space", options->space, domain->spaces, error);
}

Weights *space_load_model(const NamedSpace *space, const char *path, GError **error)
{
    g_autoptr(GBytes) content = path ? file_read(path, error) : space->approach->built_in_model();
    return content ? safetensors_read(content, error) : NULL;
}
