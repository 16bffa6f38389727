/* A set of motifs within the ink, under change. It knows its cost and what it leaves bare. */
#pragma once

#include "drawing/any/bare.h"

typedef struct Cover Cover;
enum { NO_MOTIF = -1 };

/* Empty at first. The tables must outlive it. */
Cover *cover_new(Ink *ink);
void cover_free(Cover *cover);

/* Also removes the motifs that this one makes needless. */
void cover_add(Cover *cover, const Motif *motif);
void cover_remove(Cover *cover, int id);
/* These two apply to the changes since the last call of either, which left no ink bare. */
void cover_keep(Cover *cover);
void cover_undo(Cover *cover);

int cover_cost(const Cover *cover);
/* Whether some motif already pays for these loops. */
bool cover_uses(const Cover *cover, const Lattice *lattice);
Bare *cover_bare(const Cover *cover);

/* Motifs have ids below this, but not every such id has a motif. */
int cover_ids(const Cover *cover);
/* NULL if there is none. Good until the next change. */
const Motif *cover_motif(const Cover *cover, int id);
/* The one motif that draws the point, or NO_MOTIF. */
int cover_owner(const Cover *cover, Point point);
/* A copy, as an array of Motifs. */
GArray *cover_motifs(const Cover *cover);

/* A random bare pixel, a corner if possible; -1 if there is none. */
int cover_draw_bare(Cover *cover, GRand *random);
/* Ints: every bare corner, and some that have been covered since. */
const GArray *cover_corners(const Cover *cover);
