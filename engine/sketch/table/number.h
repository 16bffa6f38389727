/* Numbers as people write them. */
#pragma once

#include "sketch/table/natural.h"
#include "sketch/table/span.h"

/* How a column writes what could be read in more than one way. */
typedef enum {
    NOTATION_UNKNOWN,
    NOTATION_PRESUMED, /* unknown, but with no reason to doubt that 1.234 has a decimal point */
    NOTATION_POINT,
    NOTATION_COMMA,
    NOTATION_HEX, /* these two with no prefix */
    NOTATION_BINARY,
    NOTATIONS,
} Notation;

typedef struct {
    bool negative;
    Natural above, below; /* not in lowest terms */
    bool is_ratio;        /* written as a fraction or a percentage */
    bool is_rounded;      /* written as programs shorten long numbers: 1.23457E+18 */
} Number;

/* False if the text is no number in that notation, or is past the limits. An unknown notation is
 * taken for NOTATION_POINT. */
bool number_parse(Span text, Notation notation, Number *number);
