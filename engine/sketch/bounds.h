/* How large a sketch may be. */
#pragma once

enum {
    SKETCH_MOST_MIB = 4,
    SKETCH_MOST_NESTING = 1000, /* of parentheses */
    SKETCH_MOST_DEPTH = 10000,  /* of a term, with its definitions written out */
    SKETCH_MOST_TERMS = 200000, /* in all, likewise */
    SKETCH_MOST_BITS = 4096,    /* of a bit-vector */
    SKETCH_MOST_DIGITS = 5000,  /* of a literal */
    SKETCH_MOST_DEGREE = 1000,  /* how many numbers one product multiplies, all told */
};
