/* What the tests of orderings share. */
#pragma once

#include "repsel.h"

/* The task that the text states, read as an ordering; NULL if that fails. */
RepselTask *ordering_try(const char *text, GError **error);
/* The same for text that must be readable. */
RepselTask *ordering_from(const char *text);
/* What `repsel generate ordering` gives. */
RepselTask *ordering_generated(int n_items, guint64 seed);
