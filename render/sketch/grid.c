#include "grid.h"

enum { WIDEST_CELL = 26, GAP = 1 };

static GridColumn *column_at(const Grid *grid, int index)
{
    return &g_array_index(grid->columns, GridColumn, index);
}

static void clear_column(gpointer column)
{
    g_free(((GridColumn *)column)->heading);
}

Grid *grid_new(void)
{
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){g_array_new(FALSE, FALSE, sizeof(GridColumn)),
                   .rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev)};
    g_array_set_clear_func(grid->columns, clear_column);
    return grid;
}

void grid_free(Grid *grid)
{
    g_array_unref(grid->columns);
    g_ptr_array_unref(grid->rows);
    g_free(grid);
}

/* Returns the text as the column shows it, and widens the column to hold that. */
static char *admit(GridColumn *column, const char *text)
{
    g_autofree char *printable = text_printable(text);
    char *shown = text_shorten(g_strstrip(printable), WIDEST_CELL);
    column->width = MAX(column->width, text_width(shown));
    return shown;
}

void grid_add_column(Grid *grid, const char *heading, Style style)
{
    GridColumn column = {.style = style};
    column.heading = admit(&column, heading);
    g_array_append_val(grid->columns, column);
}

void grid_add_row(Grid *grid, const char *const *cells)
{
    GStrv row = g_new0(char *, grid->columns->len + 1);
    for (int c = 0; c < (int)grid->columns->len; c++)
        row[c] = admit(column_at(grid, c), cells[c]);
    g_ptr_array_add(grid->rows, row);
}

int grid_width(const Grid *grid)
{
    int width = 0;
    for (int c = 0; c < (int)grid->columns->len; c++)
        width += GAP + column_at(grid, c)->width;
    return width;
}

int grid_vital_width(const Grid *grid)
{
    int width = grid_width(grid);
    for (int c = 0; c < (int)grid->columns->len; c++)
        if (column_at(grid, c)->style == STYLE_FAINT)
            width -= GAP + column_at(grid, c)->width;
    return width;
}

void grid_scroll(Grid *grid, Scroll *scroll, int room)
{
    int last = 0;
    for (int width = grid_width(grid); width > room && last + 1 < (int)grid->columns->len; last++)
        width -= GAP + column_at(grid, last)->width;
    grid->first = scroll_settle(&scroll->x, 0, 0, last * NUDGE_COLUMNS) / NUDGE_COLUMNS;
}

/* A cut number would read as another, so only the first column is ever cut. */
static bool shows(const Pen *pen, const Grid *grid, int c)
{
    return c < (int)grid->columns->len &&
           (c == grid->first || GAP + column_at(grid, c)->width <= pen_room(pen));
}

static void write_cell(Pen *pen, Style style, const GridColumn *column, const char *text)
{
    int padding = CLAMP(pen_room(pen) - GAP, 0, column->width) - text_width(text);
    pen_write(pen, style, "%*s%s", GAP + MAX(padding, 0), "", text);
}

void grid_write_header(Pen *pen, const Grid *grid)
{
    Pen edge = *pen;
    int c = grid->first;
    for (; shows(pen, grid, c); c++) {
        const GridColumn *column = column_at(grid, c);
        write_cell(pen, column->style == STYLE_FAINT ? STYLE_FAINT : STYLE_STRONG, column,
                   column->heading);
    }
    if (grid->first > 0)
        pen_write(&edge, STYLE_ACCENT, "◄");
    edge.box.width++; /* the mark may stand on the pane's border */
    if (c < (int)grid->columns->len)
        pen_write_right(&edge, STYLE_ACCENT, "►");
}

void grid_write_row(Pen *pen, const Grid *grid, int row, Style style)
{
    char **cells = grid->rows->pdata[row];
    for (int c = grid->first; shows(pen, grid, c); c++) {
        const GridColumn *column = column_at(grid, c);
        bool own = style == STYLE_PLAIN || (column->style == STYLE_FAINT && style != STYLE_CURRENT);
        write_cell(pen, own ? column->style : style, column, cells[c]);
    }
}
