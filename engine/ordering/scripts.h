/* Subsets in the languages of other programs: DOT and SMT-LIB. */
#pragma once

#include "ordering/relations.h"

GBytes *script_write_dot(const RepselState *state);
GBytes *script_write_smt(const RepselState *state);

/* Whether the content starts like what either writes. */
bool script_is_export(GBytes *content);
/* Appends, as ints, the examples of such a script. Fails on a line that neither would write. */
bool script_read_subset(const Ordering *ordering, GBytes *content, GArray *examples,
                        GError **error);
