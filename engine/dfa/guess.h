/* Tells a file's dialect from its first lines. */
#pragma once

#include "dfa/dialect.h"

typedef struct {
    Dialect dialect; /* but for its spacing and labels, which take every row to tell */
    double share;    /* of the lines, those that are rows */
    double worded;   /* and those that are rows with a label other than a number */
    bool announced;  /* a header says that strings follow */
    bool numbers;    /* a line that is no row has only numbers */
} Guess;

/* A few lines can fit several dialects. `usual`, unless it is NULL, is then preferred. */
Guess guess_dialect(const GArray *lines, const Dialect *usual);
