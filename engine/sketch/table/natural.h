/* Whole numbers as large as a cell can write, with just the arithmetic that reading one takes. */
#pragma once

#include <glib.h>

#define MOST_CHARACTERS 2000 /* of a number */
#define MOST_EXPONENT 1000

typedef struct {
    int n_limbs;
    /* The least first. No digit or power of ten takes more than an eighth of one. */
    guint32 limbs[(MOST_CHARACTERS + 2 * MOST_EXPONENT) / 8 + 2];
} Natural;

static inline void natural_set(Natural *n, guint32 value)
{
    n->limbs[0] = value;
    n->n_limbs = value != 0;
}

/* n becomes n * factor + addend. */
void natural_grow(Natural *n, guint32 factor, guint32 addend);
guint32 natural_remainder(const Natural *n, guint32 divisor);
/* Rounds down, and returns the remainder. */
guint32 natural_divide(Natural *n, guint32 divisor);

/* How many bits it takes to write. */
int natural_width(const Natural *n);
bool natural_bit(const Natural *n, int index);
/* The lowest 64 bits. */
guint64 natural_word(const Natural *n);
char *natural_decimal(const Natural *n);
