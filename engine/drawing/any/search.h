#pragma once

#include "budget.h"
#include "drawing/any/motif.h"

/* Looks for cheap Motifs that draw exactly the picture, and cost no more than its merged runs. The
 * work depends on the picture alone, unless the budget stops it sooner, or `linger` lets it go on
 * towards the deadline. */
GArray *search_motifs(const RepselPicture *picture, guint64 seed, const Budget *budget,
                      bool linger);
