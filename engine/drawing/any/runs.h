#pragma once

#include "drawing/program.h"

/* An exact cover with no search: the runs of ink in each row, with equal runs in adjacent rows
 * merged into one rect. An array of Shapes. */
GArray *merged_runs(const RepselPicture *picture);
