/* Columns of text, for the terminal and the explorer alike. */
#pragma once

#include <glib.h>

typedef struct Table Table;

/* The first column is set to the left, and the others to the right. `headings` ends with NULL. */
Table *table_new(const char *const *headings);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Fills the next cell, row by row. */
void table_add(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

char *table_text(const Table *table);
