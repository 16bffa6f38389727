/* The chosen strings that begin, and that end, most like a given one. */
#pragma once

#include "repsel.h"

enum { BY_PREFIX, BY_SUFFIX, SIDES };

/* Empty when zeroed. */
typedef struct {
    RepselNeighbours side[SIDES];
} Committee;

/* Offers a newly chosen string a seat on the committee of `example`, and tells whether it took one.
 * Of two that are as near, the one chosen first keeps its seat. */
bool committee_offer(Committee *committee, const RepselStrings *strings, int example, int chosen);
