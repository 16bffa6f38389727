/* Set cover over at most 64 elements, by a few pieces of each of two kinds. */
#pragma once

#include <glib.h>

typedef guint64 Mask;

typedef struct {
    const Mask *masks;
    int count;
    int allowed; /* how many of them may be used */
} Pieces;

enum { PIECE_KINDS = 2 };

/* False only if no choice of pieces covers `need`. A long search gives up, and says true. */
bool cover_may_exist(Mask need, const Pieces kinds[PIECE_KINDS]);
