#pragma once

#include "budget.h"
#include "drawing/any/motif.h"

/* The search is heuristic, and now and then just misses a program of the paper's space. If `cost`
 * suggests so, this asks that space's solver, briefly. Returns cheaper Motifs that draw exactly the
 * picture, or NULL. */
GArray *paper_motifs(const RepselPicture *picture, int cost, guint64 seed, const Budget *budget);
