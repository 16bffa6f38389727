#include "sketch/parity.h"

enum { MOST_UNKNOWNS = 1024, WORDS = MOST_UNKNOWNS / 64, MOST_GATES = 1 << 20 };
enum { ON_HOLES = 1, ON_COLUMNS = 2 };

/* Of unknowns that each depend only on holes or only on columns. Unknown 0 is the constant 1. */
typedef struct {
    guint64 words[WORDS];
} Sum;

typedef struct {
    int n_unknowns;
    Sum on_columns; /* all the unknowns that depend on columns */
    bool failed;    /* a wire is no such sum */
} Algebra;

static const Sum zero = {}, one = {{1}};

static Sum add(Sum a, Sum b)
{
    for (int w = 0; w < WORDS; w++)
        a.words[w] ^= b.words[w];
    return a;
}

static Sum new_unknown(Algebra *algebra, int on)
{
    int index = algebra->n_unknowns++;
    Sum unknown = zero;
    algebra->failed |= index >= MOST_UNKNOWNS || on == (ON_HOLES | ON_COLUMNS);
    if (!algebra->failed)
        unknown.words[index / 64] = G_GUINT64_CONSTANT(1) << index % 64;
    if (on == ON_COLUMNS)
        algebra->on_columns = add(algebra->on_columns, unknown);
    return unknown;
}

static int dependence(const Algebra *algebra, Sum sum)
{
    int on = 0;
    for (int w = 0; w < WORDS; w++) {
        guint64 unknowns = sum.words[w] & ~one.words[w], columns = algebra->on_columns.words[w];
        on |= (unknowns & ~columns ? ON_HOLES : 0) | (unknowns & columns ? ON_COLUMNS : 0);
    }
    return on;
}

static Sum multiply(Algebra *algebra, Sum a, Sum b)
{
    int on_a = dependence(algebra, a), on_b = dependence(algebra, b);
    if (!on_a)
        return a.words[0] ? b : zero;
    if (!on_b)
        return b.words[0] ? a : zero;
    Sum difference = add(a, b);
    if (!dependence(algebra, difference))
        return difference.words[0] ? zero : a;
    return new_unknown(algebra, on_a | on_b);
}

bool parity_makes_rows_alike(const Circuit *circuit, const Problem *problem,
                             const Filling *solution, const bool *fixed)
{
    if (circuit->gates->len > MOST_GATES)
        return false;
    Algebra algebra = {.n_unknowns = 1};
    g_autofree Sum *wires = g_new(Sum, circuit->first_gate + circuit->gates->len);
    wires[WIRE_ZERO] = zero;
    wires[WIRE_ONE] = one;
    for (int k = 0, h = 0; k < solution->count; k++) {
        bool is_hole = h < problem->outline.n_holes && problem->holes[h] == k;
        for (int bit = 0; bit < circuit_width(circuit, k); bit++)
            wires[circuit->first_bit[k] + bit] =
                is_hole && fixed[h] ? wires[(guint64)solution->values[k].numerator >> bit & 1]
                                    : new_unknown(&algebra, is_hole ? ON_HOLES : ON_COLUMNS);
        h += is_hole;
    }
    for (guint g = 0; g < circuit->gates->len && !algebra.failed; g++) {
        Gate gate = g_array_index(circuit->gates, Gate, g);
        wires[circuit->first_gate + g] = gate.is_product
                                             ? multiply(&algebra, wires[gate.a], wires[gate.b])
                                             : add(wires[gate.a], wires[gate.b]);
    }
    return !algebra.failed;
}
