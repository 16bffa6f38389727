#pragma once

#include "drawing/any/cover.h"

/* How to cover bare ink. */
typedef struct {
    Lattice sponsored; /* loops to offer free, in the hope that enough shapes will share them */
    Lattice former;    /* loops that were just taken out */
    double loop_price; /* of other new loops, where a shape costs 1 */
    int probes;        /* searches for new loops, for each motif chosen */
} Repair;

/* Takes related motifs out of a cover that has some. `popular` has steps, as Points. */
Repair ruin(Cover *cover, Ink *ink, const GArray *popular, GRand *random);
