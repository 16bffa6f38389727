/* A task's strings as text. */
#pragma once

#include "repsel.h"
#include "scene.h"

typedef struct {
    const RepselStrings *strings;
    const char *separator; /* a space if any symbol is longer than one character */
    int symbol_width;      /* the most that a symbol and its separator take */
    bool initials_differ;
} Spelling;

Spelling spelling_of(const RepselTask *task);

int spelling_length(const Spelling *spelling, int example);
const int *spelling_symbols(const Spelling *spelling, int example);

/* Writes the example's symbols from `first` up to `end`, as far as they fit. */
void spelling_write(Pen *pen, Style style, const Spelling *spelling, int example, int first,
                    int end);
/* Writes all from `first` on, with an ellipsis for those before, or a sign for the empty string. */
void spelling_write_from(Pen *pen, Style style, const Spelling *spelling, int example, int first);

/* The columns that one symbol of an example takes, with the separator before it. */
int spelling_width_at(const Spelling *spelling, int example, int position);

/* Printable text for some symbols, as ints, in at most `width` columns. If whole symbols do not
 * fit, it has their initials, provided that those tell all symbols apart. */
char *spelling_of_set(const Spelling *spelling, const GArray *symbols, int width);

void spelling_write_label(Pen *pen, bool accepted);
