/* Tells the header of a two-column table from a pair of items that no other row mentions. */
#pragma once

#include "ordering/syntax.h"

/* Whether the cells name the columns of `table`, in which they also stand. If so, `reversed` tells
 * whether the first column holds the upper items. */
bool header_recognize(const Statement *cells, const Statements *table, bool *reversed);
