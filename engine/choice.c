#include "choice.h"

#include "error.h"

static const char *name_of(const void *row)
{
    return *(const char *const *)row;
}

const void *choice_find(const char *what, const char *wanted, const void *table, size_t row_size,
                        GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const char *row = table; name_of(row); row += row_size) {
        if (!wanted || g_ascii_strcasecmp(wanted, name_of(row)) == 0)
            return row;
        const char *separator = name_of(row + row_size) ? ", " : " or ";
        g_string_append_printf(known, "%s%s", known->len ? separator : "", name_of(row));
    }
    return fail_null(error, REPSEL_ERROR_OPTION, "unknown %s '%s'; use %s", what, wanted,
                     known->str);
}
