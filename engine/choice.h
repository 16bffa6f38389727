/* Options that name one row of a table. */
#pragma once

#include <glib.h>

/* The row that `wanted` names, in any letter case; the first if it is NULL. Otherwise NULL, with an
 * error that lists the choices for `what`. Each row starts with its name, and the last name is
 * NULL.
 */
#define CHOICE(what, wanted, table, error) \
    ((typeof(&*(table)))choice_find(what, wanted, table, sizeof *(table), error))

const void *choice_find(const char *what, const char *wanted, const void *table, size_t row_size,
                        GError **error);
