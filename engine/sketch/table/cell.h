/* From the text of a cell to a value of some sort. */
#pragma once

#include "sketch/table/number.h"
#include "sketch/value.h"

/* Returns NULL, or else what is wrong with the text, such as "is not a whole number". */
const char *cell_read(Span text, RepselSort sort, Notation notation, Value *value);
