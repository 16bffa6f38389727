#pragma once

#include "drawing/any/motif.h"

/* An exact cover with no search: the runs of ink in each row, with equal runs in adjacent rows
 * merged into one rect. An array of Motifs. */
GArray *merged_runs(const RepselPicture *picture);
