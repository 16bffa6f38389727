/* A corpus in the making, whose strings come in any order and may repeat. */
#pragma once

#include "dfa/corpus.h"

typedef struct Draft Draft;

Draft *draft_new(void);
void draft_begin_string(Draft *draft, bool accepted, int line);
/* Lengthens the latest string by the symbol that `size` bytes name. */
void draft_add_symbol(Draft *draft, const char *name, size_t size);
/* Takes over the draft. */
Corpus *draft_finish(Draft *draft);
