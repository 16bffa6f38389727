#include "domain.h"

#include "dfa/dfa.h"
#include "drawing/drawing.h"
#include "error.h"
#include "file.h"
#include "lines.h"
#include "nn/safetensors.h"
#include "ordering/ordering.h"

typedef struct {
    const char *name;
    const RepselDomain *domain;
} Entry;

static const Entry domains[] = {
    {"drawing", &drawing_domain}, {"ordering", &ordering_domain}, {"dfa", &dfa_domain}, {0}};

const RepselDomain *domain_find(const char *name, GError **error)
{
    const Entry *entry = CHOICE("domain", name, domains, error);
    return entry ? entry->domain : NULL;
}

const RepselDomain *domain_recognize(const char *path, GBytes *content, GError **error)
{
    const RepselDomain *best = NULL;
    double highest = 0;
    for (const Entry *entry = domains; entry->name && highest < 1; entry++) {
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
                     "not a PNG picture, labelled strings or relations%s%s", lines ? "" : ": ",
                     lines ? "" : cause->message);
}

Weights *domain_load_model(const RepselDomain *domain, const char *path, GError **error)
{
    g_autoptr(GBytes) content = path ? file_read(path, error) : domain->built_in_model();
    return content ? safetensors_read(content, error) : NULL;
}
