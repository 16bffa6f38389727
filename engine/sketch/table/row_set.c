#include "sketch/table/row_set.h"

enum { FIRST_CAPACITY = 64 }; /* a power of two */

RowSet *row_set_new(const Layout *layout)
{
    RowSet *set = g_new(RowSet, 1);
    *set = (RowSet){.rows = {0, layout->n_fields, g_new0(Column, layout->n_fields)},
                    .lines = g_new(int, FIRST_CAPACITY),
                    .offsets = g_new(int, FIRST_CAPACITY),
                    .capacity = FIRST_CAPACITY,
                    .slots = g_new0(RowSlot, (size_t)2 * FIRST_CAPACITY)};
    for (int f = 0; f < layout->n_fields; f++) {
        Column *column = &set->rows.columns[f];
        column->constant = layout->fields[f].constant;
        column->numerators = g_new(gint64, FIRST_CAPACITY);
        if (layout->fields[f].sort.kind == REPSEL_REAL)
            column->denominators = g_new(gint64, FIRST_CAPACITY);
    }
    return set;
}

void row_set_free(RowSet *set)
{
    for (int f = 0; f < set->rows.n_columns; f++) {
        Column *column = &set->rows.columns[f];
        for (int row = 0; column->large && row < set->rows.n_rows; row++)
            g_free(column->large[row]);
        g_free(column->large);
        g_free(column->numerators);
        g_free(column->denominators);
    }
    g_free(set->rows.columns);
    g_free(set->lines);
    g_free(set->offsets);
    g_free(set->slots);
    g_free(set);
}

static guint32 hash_of(const Value *values, int count)
{
    const guint64 golden = 0x9e3779b97f4a7c15;
    guint64 hash = 0;
    for (const Value *value = values; value < values + count; value++) {
        hash ^= value->large ? g_str_hash(value->large) : (guint64)value->numerator;
        hash = (hash * golden + (guint64)value->denominator) * golden;
        hash ^= hash >> 32;
    }
    return (guint32)hash;
}

static bool holds(const Rows *rows, int row, const Value *values)
{
    for (int f = 0; f < rows->n_columns; f++) {
        Value own = column_value(&rows->columns[f], row);
        if (own.numerator != values[f].numerator || own.denominator != values[f].denominator ||
            (own.large != values[f].large && g_strcmp0(own.large, values[f].large) != 0))
            return false;
    }
    return true;
}

/* The slot of these values, or the empty one where they belong. NULL is like no row. */
static RowSlot *slot_for(const RowSet *set, guint32 hash, const Value *values)
{
    for (guint32 k = hash;; k++) {
        RowSlot *slot = &set->slots[k & (2 * set->capacity - 1)];
        if (!slot->row ||
            (values && slot->hash == hash && holds(&set->rows, slot->row - 1, values)))
            return slot;
    }
}

static void grow(RowSet *set)
{
    g_autofree RowSlot *old = set->slots;
    int capacity = set->capacity *= 2;
    set->slots = g_new0(RowSlot, (size_t)2 * capacity);
    for (int k = 0; k < capacity; k++)
        if (old[k].row)
            *slot_for(set, old[k].hash, NULL) = old[k];
    set->lines = g_renew(int, set->lines, capacity);
    set->offsets = g_renew(int, set->offsets, capacity);
    for (int f = 0; f < set->rows.n_columns; f++) {
        Column *column = &set->rows.columns[f];
        column->numerators = g_renew(gint64, column->numerators, capacity);
        if (column->denominators)
            column->denominators = g_renew(gint64, column->denominators, capacity);
        if (column->large)
            column->large = g_renew(char *, column->large, capacity);
    }
}

int row_set_find(const RowSet *set, const Value *values)
{
    return slot_for(set, hash_of(values, set->rows.n_columns), values)->row - 1;
}

bool row_set_add(RowSet *set, const Value *values, Place place)
{
    if (set->rows.n_rows == set->capacity)
        grow(set);
    guint32 hash = hash_of(values, set->rows.n_columns);
    RowSlot *slot = slot_for(set, hash, values);
    if (slot->row)
        return false;
    int row = set->rows.n_rows++;
    *slot = (RowSlot){hash, row + 1};
    set->lines[row] = place.line;
    set->offsets[row] = place.offset;
    for (int f = 0; f < set->rows.n_columns; f++) {
        Column *column = &set->rows.columns[f];
        column->numerators[row] = values[f].numerator;
        if (column->denominators)
            column->denominators[row] = values[f].denominator;
        if (values[f].large && !column->large)
            column->large = g_new0(char *, set->capacity);
        if (column->large)
            column->large[row] = values[f].large;
    }
    return true;
}
