/* The values that columns and holes take. All are exact. */
#pragma once

#include "repsel.h"

typedef struct {
    gint64 numerator;   /* a Bool is 0 or 1, and a bit-vector its bits as if unsigned */
    gint64 denominator; /* above 0 and in lowest terms; 1 for all but Reals */
    char *large;        /* if those two cannot hold it, an SMT-LIB literal of our own making */
} Value;

void value_clear(Value *value);
bool value_equal(const Value *a, const Value *b);

/* As SMT-LIB writes it: "true", "(- 3)", "(/ 1.0 4.0)", "#x2f". */
char *value_literal(const Value *value, RepselSort sort);
/* As a person would: "true", "-3", "0.25", "1/3", "0x2f". */
char *value_text(const Value *value, RepselSort sort);
/* "Int", "(_ BitVec 8)" */
char *sort_name(RepselSort sort);

/* In decimal, as Z3's API has numbers of every sort: "-3", "1/4", "47". */
char *value_numeral(const Value *value, RepselSort sort);
/* The reverse, for a numeral in lowest terms. */
Value value_of_numeral(const char *numeral, RepselSort sort);
