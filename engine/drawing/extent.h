/* Which columns, or rows, a stroke with unknown ends spans. */
#pragma once

#include "solver/integer.h"

/* How far a stroke reaches along one axis. */
typedef struct {
    Integer a, b; /* its ends, in either order */
    int margin;   /* by which it extends beyond them */
    Lit *spans;   /* by coordinate, from the least that it can reach; 0 until needed */
} Extent;

/* It owns the `spans` of the extents that are made in it. */
GArray *extents_new(void);
/* Shares its literals with any earlier one that differs only by a constant shift. */
Extent extent_between(GArray *extents, Integer a, Integer b, int margin);

Lit extent_spans(Solver *solver, const Extent *extent, int v);
Lit extent_spans_unknown(Solver *solver, const Extent *extent, Integer at);
