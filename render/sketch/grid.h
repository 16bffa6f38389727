/* Text in columns under a header. It holds only the rows in sight, and scrolls sideways by whole
 * columns. */
#pragma once

#include "scroll.h"

typedef struct {
    char *heading;
    Style style; /* of its cells, in a row that has no style of its own */
    int width;
} GridColumn;

typedef struct {
    GArray *columns; /* of GridColumns */
    GPtrArray *rows; /* of GStrvs */
    int first;       /* the leftmost column in sight */
} Grid;

Grid *grid_new(void);
void grid_free(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_free)

/* Columns come before rows. A row has a cell for each, and any text is safe. */
void grid_add_column(Grid *grid, const char *heading, Style style);
void grid_add_row(Grid *grid, const char *const *cells);

/* What all of its columns take. */
int grid_width(const Grid *grid);
/* The same without the faint ones. */
int grid_vital_width(const Grid *grid);
/* Chooses the first column, for a pane with that much room. */
void grid_scroll(Grid *grid, Scroll *scroll, int room);

/* Each of these fills the rest of the pen's line. */
void grid_write_header(Pen *pen, const Grid *grid);
void grid_write_row(Pen *pen, const Grid *grid, int row, Style style);
