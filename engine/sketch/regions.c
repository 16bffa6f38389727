#include "sketch/regions.h"

#include "sketch/box.h"
#include "sketch/parity.h"

enum {
    BATCH = 48,             /* rows that are asked about at once */
    CONFLICTS_PER_ROW = 20, /* a box may cost about what its rows would */
    MOST_CONFLICTS = 50000,
    MOST_STALLS = 3,
    DEEPEST_AIMED_SPLIT = 12, /* such splits can be lopsided */
    DEEPEST_SPLIT = 64,
    TESTED_SHARE = 16, /* a smaller part of the table is not worth a pass over all of it */
};

typedef struct {
    Points points;
    int depth;
    int stalls; /* on the boxes that held it */
} Region;

struct Regions {
    Prover *prover;
    int *rows;       /* all of them, each region's together */
    GArray *pending; /* a stack of Regions */
};

/* The sketch, once the fixed holes are filled. */
typedef struct {
    Z3_ast holds;
    Z3_ast survives; /* the program fits the prover's rows */
    Z3_ast differs;  /* it rejects an input that the solution accepts */
} Remainder;

Regions *regions_new(Prover *prover)
{
    int n_rows = prover->problem->table->rows.n_rows;
    Regions *regions = g_new(Regions, 1);
    *regions = (Regions){prover, g_new(int, n_rows), g_array_new(FALSE, FALSE, sizeof(Region))};
    for (int row = 0; row < n_rows; row++)
        regions->rows[row] = row;
    g_array_append_vals(regions->pending, &(Region){.points = {regions->rows, n_rows}}, 1);
    return regions;
}

void regions_free(Regions *regions)
{
    g_array_unref(regions->pending);
    g_free(regions->rows);
    g_free(regions);
}

static Z3_ast fits_all(Prover *prover, Z3_ast holds, Points points)
{
    g_autofree Z3_ast *terms = g_new(Z3_ast, points.count + 1);
    for (int k = 0; k < points.count; k++)
        terms[k] = prover_at_row(prover, holds, points.rows[k]);
    terms[points.count] = prover_keep(prover, Z3_mk_true(prover->z3));
    return prover_keep(prover, Z3_mk_and(prover->z3, points.count + 1, terms));
}

static Remainder remainder_of(Prover *prover, const Filling *solution, const bool *fixed)
{
    const Problem *problem = prover->problem;
    Z3_ast holds = prover_fill(prover, prover->formula->holds, solution, fixed);
    g_autoptr(GPtrArray) terms = g_ptr_array_new();
    g_ptr_array_add(terms, prover->rules);
    g_ptr_array_add(
        terms, fits_all(prover, holds, (Points){(int *)prover->rows->data, prover->rows->len}));
    for (int h = 0; h < problem->outline.n_holes; h++)
        if (fixed[h])
            g_ptr_array_add(terms, prover_equals(prover, problem->holes[h],
                                                 &solution->values[problem->holes[h]]));
    Z3_ast survives =
        prover_keep(prover, Z3_mk_and(prover->z3, terms->len, (Z3_ast *)terms->pdata));
    Z3_ast sides[] = {prover_fill(prover, holds, solution, NULL), prover_not(prover, holds)};
    return (Remainder){holds, survives, prover_keep(prover, Z3_mk_and(prover->z3, 2, sides))};
}

/* Makes two regions of the top one, whose first `count` points go on top. */
static void split(Regions *regions, int count)
{
    Region *rest = &g_array_index(regions->pending, Region, regions->pending->len - 1);
    rest->depth++;
    Region first = *rest;
    first.points.count = count;
    rest->points = (Points){rest->points.rows + count, rest->points.count - count};
    g_array_append_val(regions->pending, first);
}

static Answer ask_rows(Regions *regions, const Remainder *remainder, Points points,
                       const Budget *budget, Filling **witness, GError **error)
{
    Prover *prover = regions->prover;
    Z3_ast terms[] = {remainder->survives,
                      prover_not(prover, fits_all(prover, remainder->holds, points))};
    return prover_ask(prover, (Question){terms, 2, .is_bare = true}, budget, witness, error);
}

/* ANSWER_STALLED if the box settles nothing, and the region has been split. */
static Answer ask_box(Regions *regions, const Remainder *remainder, Region *region,
                      const Budget *budget, Filling **witness, GError **error)
{
    Prover *prover = regions->prover;
    const Problem *problem = prover->problem;
    Points points = region->points;
    Z3_ast terms[] = {remainder->survives, remainder->differs, box_around(prover, points)};
    Budget brief = *budget;
    brief.conflicts = MIN(points.count, MOST_CONFLICTS / CONFLICTS_PER_ROW) * CONFLICTS_PER_ROW;
    g_autoptr(Filling) found = NULL;
    Answer answer =
        prover_ask(prover, (Question){terms, 3, .is_bare = true}, &brief, &found, error);
    if (answer != ANSWER_FOUND && answer != ANSWER_STALLED)
        return answer;
    if (found && points.count >= problem->table->rows.n_rows / TESTED_SHARE &&
        !filling_fits(problem, found)) {
        *witness = g_steal_pointer(&found);
        return ANSWER_FOUND;
    }
    region->stalls += !found;
    int count =
        found && region->depth < DEEPEST_AIMED_SPLIT ? box_split_around(problem, points, found) : 0;
    count = count ? count : box_halve(problem, points, region->depth);
    split(regions, count ? count : points.count / 2);
    return ANSWER_STALLED;
}

static Answer ask_top(Regions *regions, const Remainder *remainder, const Budget *budget,
                      Filling **witness, GError **error)
{
    Region *top = &g_array_index(regions->pending, Region, regions->pending->len - 1);
    if (top->points.count <= BATCH)
        return ask_rows(regions, remainder, top->points, budget, witness, error);
    if (top->stalls < MOST_STALLS && top->depth < DEEPEST_SPLIT)
        return ask_box(regions, remainder, top, budget, witness, error);
    split(regions, BATCH);
    return ANSWER_STALLED;
}

Answer regions_find_witness(Regions *regions, const Filling *solution, const bool *fixed,
                            const Budget *budget, Filling **witness, GError **error)
{
    Prover *prover = regions->prover;
    if (prover->circuit && prover->rows->len &&
        parity_makes_rows_alike(prover->circuit, prover->problem, solution, fixed))
        return ANSWER_NONE;
    Remainder remainder = remainder_of(prover, solution, fixed);
    guint mark = prover->scratch->len;
    while (regions->pending->len) {
        Answer answer = budget_must_stop(budget)
                            ? ANSWER_STOPPED
                            : ask_top(regions, &remainder, budget, witness, error);
        prover_sweep(prover, mark);
        if (answer == ANSWER_NONE)
            g_array_set_size(regions->pending, regions->pending->len - 1);
        else if (answer != ANSWER_STALLED)
            return answer;
    }
    return ANSWER_NONE;
}
