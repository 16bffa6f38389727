#include "domain.h"

#include "drawing/drawing.h"
#include "error.h"
#include "file.h"
#include "nn/safetensors.h"

typedef struct {
    const char *name;
    const RepselDomain *domain;
} Entry;

static const Entry domains[] = {{"drawing", &drawing_domain}, {0}};

const RepselDomain *domain_find(const char *name, GError **error)
{
    const Entry *entry = CHOICE("domain", name, domains, error);
    return entry ? entry->domain : NULL;
}

const RepselDomain *domain_recognize(const char *path, GBytes *content, GError **error)
{
    for (const Entry *entry = domains; entry->name; entry++)
        if (entry->domain->recognizes(path, content))
            return entry->domain;
    return fail_null(error, REPSEL_ERROR_INPUT, "not a PNG file");
}

Weights *domain_load_model(const RepselDomain *domain, const char *path, GError **error)
{
    g_autoptr(GBytes) content = path ? file_read(path, error) : domain->built_in_model();
    return content ? safetensors_read(content, error) : NULL;
}
