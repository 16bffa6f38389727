/* A sketch over Bools and bit-vectors, as sums and products of bits modulo 2. */
#pragma once

#include "sketch/formula.h"

/* Wires are numbered: these two, then the bits of each constant from the lowest, then the gates. */
enum { WIRE_ZERO, WIRE_ONE };

typedef struct {
    bool is_product;
    int a, b; /* earlier wires */
} Gate;

typedef struct {
    int *first_bit; /* the wire, by constant; one more entry gives the first gate's */
    int first_gate;
    GArray *gates;
    GArray *outputs; /* of ints: the sketch holds when all these wires are 1 */
} Circuit;

/* NULL if the sketch has numbers, or a constant that is wider than a machine word. */
Circuit *circuit_new(const Formula *formula);
void circuit_free(Circuit *circuit);

static inline int circuit_width(const Circuit *circuit, int constant)
{
    return circuit->first_bit[constant + 1] - circuit->first_bit[constant];
}
