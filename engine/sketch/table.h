/* A table of examples, as people and spreadsheets save them. */
#pragma once

#include "sketch/column.h"
#include "sketch/script.h"

typedef struct {
    Rows rows;
    int *lines;    /* by row: where it first stands in the file */
    GStrv header;  /* of every column, used or not */
    int *constant; /* by column of the header: its index in the script, or -1 */
    char *reading; /* as in RepselTask */
} Table;

/* Fails, naming the line, on a value of the wrong sort or a column that is missing. */
Table *table_read(GBytes *content, const Script *script, GError **error);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* The cells of a row as they were written, one for each column of the header. */
GStrv table_cells(const Table *table, int row);

/* Those rows under the header, each as it stands in the file. */
GBytes *table_excerpt(const Table *table, const int *rows, int count);
/* Appends, as ints, the rows that another table with the same columns holds. */
bool table_find_rows(const Table *table, GBytes *content, GArray *rows, GError **error);
