#pragma once

#include "ordering/relations.h"

/* Appends `a < b` or `a >= b`. */
void ordering_append_relation(GString *text, const Ordering *ordering, int example);

extern const RepselFormat ordering_formats[];
