/* The header of a table: where it is, what separates its cells, and what they name. */
#pragma once

#include "sketch/script.h"
#include "sketch/table/number.h"
#include "sketch/table/records.h"

/* A column that gives a constant its values. */
typedef struct {
    int column, constant;
    RepselSort sort;
    Notation notation;
} Field;

typedef struct {
    GBytes *content;
    char separator;
    Place header, body;
    Span header_text; /* as in Record */
    Span directive;   /* a first line such as "sep=;", or nothing */
    int n_cells;      /* of the header, with any empty ones at its end */
    int n_columns;    /* without them */
    GStrv names;      /* by column: printable, never empty, and all different */
    int *constant;    /* by column: its index in the script, or -1 */
    int n_fields;
    Field *fields; /* as declared, and with notations yet to be found */
} Layout;

/* Fails, naming the line, if there is no header or it evidently lacks a column. */
Layout *layout_find(GBytes *content, const Script *script, GError **error);
void layout_free(Layout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layout, layout_free)

/* Whether a record below the header is a comment, a rule, a fence or the header again. */
bool layout_passes_over(const Layout *layout, const Record *record);
/* Whether a record has a cell for each column, and no more. */
bool layout_fits(const Layout *layout, const Record *record);
/* Whether the cell is a note that a spreadsheet would run. */
bool layout_holds_formula(const Layout *layout, const Record *record, int column);
