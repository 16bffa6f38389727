/* The ways in which a line can give a string and its label. */
#pragma once

#include <glib.h>

#define BLANKS " \t"

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

typedef enum {
    LAYOUT_ABBADINGO, /* 1 3 0 1 1 */
    LAYOUT_WORDS,     /* + 0 1 1, as in StaMinA, or 011 yes */
    LAYOUT_TABLE,     /* 011,1 */
} Layout;

typedef struct {
    Layout layout;
    char separator;                  /* in a table */
    int label_column, string_column; /* outside a table, these only tell which comes first */
    int n_columns;                   /* in a table; cells beyond these must be empty */
    bool headed;                     /* the table names its columns */
    bool spaced;                     /* symbols are words; otherwise they are characters */
    const char *labels[2];           /* for rejected and accepted */
} Dialect;

extern const Dialect abbadingo_dialect;

typedef enum { REJECTED, ACCEPTED, UNLABELLED } Label;

typedef struct {
    int line;
    Label label;
    const char *word; /* the label's, in lower case; never freed */
    char *string;     /* as written */
} Row;

/* Fills in all of the row but its line, or says why the text is no row. Free the row's string. */
bool dialect_parse(const Dialect *dialect, const char *text, Row *row, GError **error);
/* Whether the text is a comment or a row of empty cells. */
bool dialect_ignores(const Dialect *dialect, const char *text);

/* The first of a table's cells that is a usual name for the column of strings, or of labels; -1 if
 * there is none. */
int header_string_column(GStrv cells);
int header_label_column(GStrv cells);
/* The number of strings that an Abbadingo header announces; -1 if the text is no such header. */
int header_count(const char *text);
