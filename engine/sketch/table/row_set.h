/* Distinct rows of values, in columns and under a flat hash table. */
#pragma once

#include "sketch/column.h"
#include "sketch/table/layout.h"

typedef struct {
    guint32 hash;
    int row; /* from 1; 0 in an empty slot */
} RowSlot;

typedef struct {
    Rows rows;
    int *lines, *offsets; /* by row: where it first stands */
    int capacity;         /* of rows; there are twice as many slots */
    RowSlot *slots;
} RowSet;

RowSet *row_set_new(const Layout *layout);
void row_set_free(RowSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RowSet, row_set_free)

/* The row with a value for each column; -1 if there is none. */
int row_set_find(const RowSet *set, const Value *values);
/* False if the row is there already. Otherwise it takes the values over. */
bool row_set_add(RowSet *set, const Value *values, Place place);
