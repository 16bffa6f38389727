/* The choice of one motif to cover one bare pixel, and the proposers that compete in it. */
#pragma once

#include "drawing/any/cover.h"

typedef struct {
    Ink *ink;
    Cover *cover;
    GRand *random;
    int pixel;
    gint64 last_work;  /* proposers cut corners once the ink's work is past this */
    double loop_price; /* of each loop that no motif pays for yet, where a shape costs 1 */
    Lattice sponsored; /* these loops are free */
    Motif winner;
    double score; /* the winner's gain for its price */
} Contest;

static inline bool contest_is_over(const Contest *contest)
{
    return contest->ink->work > contest->last_work;
}

/* Uniform below `count`, near enough, and quicker than g_rand_int_range. */
static inline int roll(GRand *random, int count)
{
    return (int)((guint64)g_rand_int(random) * count >> 32);
}

/* Enters maximal shapes through the point, with the loops and skip flags of `pattern`. Some turn
 * of the loops must bring the point to the contest's pixel, and none to a blank. */
void propose_shapes(Contest *contest, const Motif *pattern, Point point);

/* The same for a few of the points and skip flags that suit the lattice. */
void propose_on_lattice(Contest *contest, const Lattice *lattice);

/* Looks for lattices on which `shape`, or the part of it near the pixel, repeats, and enters
 * shapes on them. `popular` has Points: steps to try besides those that the pixel suggests. */
void propose_lattices(Contest *contest, const Shape *shape, const GArray *popular);
