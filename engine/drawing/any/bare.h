/* The ink that is still to be covered, and what a motif is worth against it. */
#pragma once

#include "drawing/any/ink.h"

typedef struct Bare Bare;

/* All the ink is bare at first. The tables must outlive it. */
Bare *bare_new(Ink *ink);
void bare_free(Bare *bare);

void bare_flip(Bare *bare, int x, int y);
bool bare_has(const Bare *bare, Point point);

/* The bare pixels that the motif draws. Few shapes can cover a corner or an edge, so these count
 * for more. */
int bare_gain(Bare *bare, const Motif *motif);
