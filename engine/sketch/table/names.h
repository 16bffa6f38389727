/* Which constant the name of a column stands for. */
#pragma once

#include "sketch/script.h"
#include "sketch/table/span.h"

/* What is left of a name without its bars, letter case, spaces, hyphens and underscores. */
char *name_key(Span name);

/* Sets `constant`, by name, to an index in the script or -1. An exact match comes before one of
 * keys. Fails if there are two ways to pair them. */
bool names_match(const Script *script, const Span *names, int count, int *constant, GError **error);

/* Whether a column's name looks like a slip for a constant's, or is that with a unit. */
bool name_is_near(Span name, const char *constant);
