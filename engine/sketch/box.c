#include "sketch/box.h"

typedef struct {
    const Column *column;
    RepselSort sort;
} Axis;

static Axis axis_at(const Problem *problem, int index)
{
    const Column *column = &problem->table->rows.columns[index];
    return (Axis){column, problem->script->constants[column->constant].sort};
}

static bool is_below(Axis axis, Value a, Value b)
{
    if (axis.sort.kind == REPSEL_BITS)
        return (guint64)a.numerator < (guint64)b.numerator;
    return (__int128)a.numerator * b.denominator < (__int128)b.numerator * a.denominator;
}

static double position(Axis axis, Value value)
{
    return axis.sort.kind == REPSEL_BITS ? (double)(guint64)value.numerator
                                         : (double)value.numerator / (double)value.denominator;
}

typedef struct {
    Value least, greatest;
} Range;

static Range range_of(Axis axis, Points points)
{
    Value first = column_value(axis.column, points.rows[0]);
    Range range = {first, first};
    for (int k = 1; k < points.count; k++) {
        Value value = column_value(axis.column, points.rows[k]);
        if (is_below(axis, value, range.least))
            range.least = value;
        else if (is_below(axis, range.greatest, value))
            range.greatest = value;
    }
    return range;
}

Z3_ast box_around(Prover *prover, Points points)
{
    int n_columns = prover->problem->table->rows.n_columns, count = 0;
    g_autofree Z3_ast *sides = g_new(Z3_ast, 2 * n_columns + 1);
    sides[count++] = prover_keep(prover, Z3_mk_true(prover->z3));
    for (int c = 0; c < n_columns; c++) {
        Axis axis = axis_at(prover->problem, c);
        if (axis.column->large)
            continue;
        int k = axis.column->constant;
        Z3_ast constant = prover->formula->constants[k];
        Range range = range_of(axis, points);
        if (!is_below(axis, range.least, range.greatest)) {
            sides[count++] = prover_equals(prover, k, &range.least);
        } else if (axis.sort.kind != REPSEL_BOOL) {
            Z3_ast least = prover_value(prover, k, &range.least);
            sides[count++] = prover_at_most(prover, least, constant);
            Z3_ast greatest = prover_value(prover, k, &range.greatest);
            sides[count++] = prover_at_most(prover, constant, greatest);
        }
    }
    return prover_keep(prover, Z3_mk_and(prover->z3, count, sides));
}

/* Moves the points below the pivot to the front, and counts them. */
static int partition(Axis axis, Points points, Value pivot)
{
    int below = 0;
    for (int k = 0; k < points.count; k++) {
        int row = points.rows[k];
        if (is_below(axis, column_value(axis.column, row), pivot)) {
            points.rows[k] = points.rows[below];
            points.rows[below++] = row;
        }
    }
    return below;
}

/* How many points lie on the emptier side of the value; 0 if any lies at it. */
static int balance_at(Axis axis, Points points, Value pivot)
{
    int below = 0;
    for (int k = 0; k < points.count; k++) {
        Value value = column_value(axis.column, points.rows[k]);
        if (is_below(axis, value, pivot))
            below++;
        else if (!is_below(axis, pivot, value))
            return 0;
    }
    return MIN(below, points.count - below);
}

int box_split_around(const Problem *problem, Points points, const Filling *input)
{
    Axis best = {};
    for (int c = 0, most = 0; c < problem->table->rows.n_columns; c++) {
        Axis axis = axis_at(problem, c);
        Value value = input->values[axis.column->constant];
        int balance = axis.column->large || value.large ? 0 : balance_at(axis, points, value);
        if (balance > most) {
            most = balance;
            best = axis;
        }
    }
    return best.column ? partition(best, points, input->values[best.column->constant]) : 0;
}

/* The least value in the upper half of the range. */
static Value middle_of(Axis axis, Points points, Range range)
{
    double middle = (position(axis, range.least) + position(axis, range.greatest)) / 2;
    Value best = range.greatest;
    for (int k = 0; k < points.count; k++) {
        Value value = column_value(axis.column, points.rows[k]);
        if (position(axis, value) > middle && is_below(axis, value, best))
            best = value;
    }
    return best;
}

int box_halve(const Problem *problem, Points points, int turn)
{
    int n_columns = problem->table->rows.n_columns;
    for (int c = 0; c < n_columns; c++) {
        Axis axis = axis_at(problem, (turn + c) % n_columns);
        if (axis.column->large)
            continue;
        Range range = range_of(axis, points);
        if (is_below(axis, range.least, range.greatest))
            return partition(axis, points, middle_of(axis, points, range));
    }
    return 0;
}
