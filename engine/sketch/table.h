/* A table of examples, as people and spreadsheets save them. Its parts are in table/. */
#pragma once

#include "sketch/column.h"
#include "sketch/script.h"
#include "sketch/table/row_set.h"

typedef struct {
    Rows rows;
    int *lines; /* by row: where it first stands in the file */
    int header_line;
    GStrv header;  /* of every column, used or not: printable, never empty, and all different */
    int *constant; /* by column of the header: its index in the script, or -1 */
    char *reading; /* as in RepselTask */
    char *unused;  /* the columns that name no constant, as in "id, note"; NULL if there are none */

    const Script *script;
    Layout *layout; /* these two own the first four */
    RowSet *set;
} Table;

/* Fails, naming the line, on a value of the wrong sort or a column that is missing. The script must
 * outlive it. */
Table *table_read(GBytes *content, const Script *script, GError **error);
void sketch_table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, sketch_table_free)

/* The cells of a row as they were written, one for each column of the header. */
GStrv table_cells(const Table *table, int row);
/* The row that has the same values as such cells, of which the unused may be NULL; or -1. */
int table_find_cells(const Table *table, const char *const *cells);

/* Those rows under the header, each as it stands in the file but for formulas. If they are too few
 * to show how the table writes its numbers, a note above the header says so. */
GBytes *table_excerpt(const Table *table, const int *rows, int count);
/* Appends, as ints, the rows that another table with the same columns holds. */
bool table_find_rows(const Table *table, GBytes *content, GArray *rows, GError **error);
