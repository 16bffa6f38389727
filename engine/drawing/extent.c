#include "drawing/extent.h"

#include "solver/gates.h"

static void clear_extent(void *extent)
{
    g_free(((Extent *)extent)->spans);
}

GArray *extents_new(void)
{
    GArray *extents = g_array_new(FALSE, FALSE, sizeof(Extent));
    g_array_set_clear_func(extents, clear_extent);
    return extents;
}

static int least_reached(const Extent *extent)
{
    return MIN(extent->a.low, extent->b.low) - extent->margin;
}

static int most_reached(const Extent *extent)
{
    return MAX(extent->a.high, extent->b.high) + extent->margin;
}

Extent extent_between(GArray *extents, Integer a, Integer b, int margin)
{
    Extent extent = {a, b, margin, NULL};
    for (guint k = 0; k < extents->len && !extent.spans; k++) {
        const Extent *other = &g_array_index(extents, Extent, k);
        if (other->a.first == a.first && other->b.first == b.first)
            extent.spans = other->spans;
    }
    if (!extent.spans) {
        extent.spans = g_new0(Lit, most_reached(&extent) - least_reached(&extent) + 1);
        g_array_append_val(extents, extent);
    }
    return extent;
}

/* Whether some point of low..high lies between a and b. */
static Lit meets(Solver *solver, Integer a, Integer b, int low, int high)
{
    if (a.first == b.first)
        return ALL_OF(solver, at_least(a, low), at_most(a, high));
    Lit between = solver_fresh(solver);
    CLAUSE(solver, -between, at_least(a, low), at_least(b, low));
    CLAUSE(solver, -between, at_most(a, high), at_most(b, high));
    CLAUSE(solver, between, -at_least(a, low), -at_most(b, high));
    CLAUSE(solver, between, -at_least(b, low), -at_most(a, high));
    /* Implied, but these propagate as soon as one end is known. */
    CLAUSE(solver, between, -at_least(a, low), -at_most(a, high));
    CLAUSE(solver, between, -at_least(b, low), -at_most(b, high));
    return between;
}

Lit extent_spans(Solver *solver, const Extent *extent, int v)
{
    if (v < least_reached(extent) || v > most_reached(extent))
        return LIT_FALSE;
    Lit *known = &extent->spans[v - least_reached(extent)];
    if (!*known)
        *known = meets(solver, extent->a, extent->b, v - extent->margin, v + extent->margin);
    return *known;
}

Lit extent_spans_unknown(Solver *solver, const Extent *extent, Integer at)
{
    Lit included = solver_fresh(solver);
    for (int v = at.low; v <= at.high; v++) {
        Lit spanned = extent_spans(solver, extent, v);
        CLAUSE(solver, -at_least(at, v), -at_most(at, v), -spanned, included);
        CLAUSE(solver, -at_least(at, v), -at_most(at, v), spanned, -included);
    }
    return included;
}
