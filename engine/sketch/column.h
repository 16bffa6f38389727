/* The values of one constant in every row, laid out for the evaluator. */
#pragma once

#include "sketch/value.h"

typedef struct {
    int constant;         /* its index in the script */
    gint64 *numerators;   /* by row, as in Value */
    gint64 *denominators; /* the same for a Real; otherwise NULL */
    char **large;         /* the same if any value is large; otherwise NULL */
} Column;

/* Borrows `large` from the column. */
static inline Value column_value(const Column *column, int row)
{
    return (Value){column->numerators[row], column->denominators ? column->denominators[row] : 1,
                   column->large ? column->large[row] : NULL};
}

/* The examples: distinct rows, in the order in which each first appears. */
typedef struct {
    int n_rows;
    int n_columns; /* that name a constant, in the order of the script */
    Column *columns;
} Rows;
