/* Proposes loops: slides a probe along each likely step for as long as it stays within the ink,
 * and then slides the best row of copies along a second step. */
#include "drawing/any/steps.h"

/* A row of copies may pass over this many that cover nothing new. */
enum { MOST_IDLE_COPIES = 2 };
enum { LONGEST_PROBE = 8 };

/* The part of the shape within `radius` of a point on it. */
static Shape trim(Shape shape, Point point, int radius)
{
    Shape part = shape;
    bool cut = false;
    for (int axis = 0; axis < AXES; axis++) {
        part.from[axis] = CLAMP(shape.from[axis], point.at[axis] - radius, point.at[axis] + radius);
        part.to[axis] = CLAMP(shape.to[axis], point.at[axis] - radius, point.at[axis] + radius);
        cut |= part.from[axis] != shape.from[axis] || part.to[axis] != shape.to[axis];
    }
    if (!cut || shape.kind == REPSEL_RECT || shape.kind == REPSEL_DIAGONAL)
        return part;
    if (shape.kind == REPSEL_FRAME)
        return shape;
    /* An arm that is out of range goes. */
    if (part.from[Y] != shape.from[Y])
        part.from[X] = part.to[X];
    if (part.to[X] != shape.to[X])
        part.to[Y] = part.from[Y];
    return part;
}

/* How many useful copies follow the motif, one way along the step. */
static int count_copies(Contest *contest, const Motif *motif, Point step, int sign)
{
    Motif copy = *motif;
    int count = 0;
    for (int k = 1; k <= count + 1 + MOST_IDLE_COPIES && !contest_is_over(contest); k++) {
        copy.shape = shape_moved(copy.shape, step, sign);
        if (!ink_holds(contest->ink, &copy))
            break;
        if (bare_gain(cover_bare(contest->cover), &copy))
            count = k;
    }
    return count;
}

/* Gives the motif's idle loop `l` the step that gains most, and drops the steps that lead nowhere.
 * False if they all do. */
static bool repeat(Contest *contest, Motif *motif, int l, Steps *steps)
{
    Motif best = *motif;
    double most = 0;
    int kept = 0;
    for (int k = 0; k < steps->count; k++) {
        Point step = steps->steps[k];
        int before = count_copies(contest, motif, step, -1);
        int after = count_copies(contest, motif, step, 1);
        if (before + after == 0)
            continue;
        steps->steps[kept++] = step;
        Motif longer = {shape_moved(motif->shape, step, -before), motif->lattice};
        longer.lattice.loops[l] = (Loop){before + 1 + after, {step.at[X], step.at[Y]}};
        double gain = bare_gain(cover_bare(contest->cover), &longer) *
                      g_rand_double_range(contest->random, 1, 1.5);
        if (gain > most) {
            most = gain;
            best = longer;
        }
    }
    steps->count = kept;
    *motif = best;
    return kept;
}

void propose_lattices(Contest *contest, const Shape *shape, const GArray *popular)
{
    Point point = ink_point(contest->ink, contest->pixel);
    /* A shape that has grown into a neighbour repeats only in part. */
    bool whole = roll(contest->random, 3) == 0;
    Shape probe = whole ? *shape : trim(*shape, point, roll(contest->random, LONGEST_PROBE));
    Motif motif = {probe, NO_LOOPS};
    if (!ink_holds(contest->ink, &motif))
        return;
    Steps steps = steps_from_pixel(contest, popular);
    for (int l = 0; l < LOOPS && repeat(contest, &motif, l, &steps); l++) {
        Point shift = {{motif.shape.from[X] - probe.from[X], motif.shape.from[Y] - probe.from[Y]}};
        Motif pattern = {.lattice = lattice_normalize(motif.lattice)};
        propose_shapes(contest, &pattern, point_moved(point, shift, 1));
    }
}
