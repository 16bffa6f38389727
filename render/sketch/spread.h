/* What is known of each hole at one step of a run. */
#pragma once

#include "repsel.h"

typedef enum {
    HOLE_UNKNOWN, /* there is no program yet */
    HOLE_GUESSED, /* there is a candidate, and no committee */
    HOLE_DISPUTED,
    HOLE_AGREED, /* by the committee, which proves nothing */
    HOLE_PROVED,
    HOLE_OPEN, /* proved to have more than one value that fits the whole table */
} Standing;

typedef struct {
    const char *name;
    Standing standing;
    char *summary; /* its value, the range of its values, or two that it may take */
    GArray
        *places; /* of doubles: its values, from 0 to 1 on an axis that holds the first ones too */
} Spread;

/* A Spread for each hole. */
GArray *spreads_of(const RepselState *state);
