/* Tells a file's dialect from its first lines. */
#pragma once

#include "dfa/dialect.h"

typedef struct {
    Dialect dialect; /* but for its spacing and labels, which take every row to tell */
    double share;    /* of the lines, those that are rows */
    bool announced;  /* a header says that strings follow */
} Guess;

/* Where a table's columns could be either way round, the label is taken to be first or not. */
Guess guess_dialect(const GArray *lines, bool label_first);
