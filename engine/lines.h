/* Text files as people save them, for the readers of the domains. */
#pragma once

#include <glib.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    int number; /* in the file, from 1 */
    char *text; /* never empty, and with no white space at either end but for tabs */
} Line;

/* The Lines of UTF-8 text, less a byte-order mark and blank lines. Lines may end in LF, CRLF or CR.
 * Other spaces and form feeds become plain ones, and accents are composed. Anything but UTF-8 is an
 * error that names the line and the cause. */
GArray *lines_split(GBytes *content, GError **error);

/* The same in parts, for a reader that cannot afford a copy of every line. */
bool text_check(GBytes *content, GError **error);
char *text_plain(const char *start, size_t length);
/* Where the text of the line at `at` stops, and where the next line starts. */
const char *line_stop(const char *at, const char *end);
const char *line_after(const char *at, const char *end);

/* The cells of one line of a table, unquoted and trimmed; NULL if a quote is left open. */
GStrv line_cells(const char *text, char separator);
/* The words of a line, between runs of spaces and tabs. */
GStrv line_words(const char *text);

/* Appends one cell of a table, quoted if need be, so that line_cells gives it back. A cell that a
 * spreadsheet would run as a formula gets an apostrophe before it, which line_cells takes off. */
void append_cell(GString *table, const char *text, char separator);
/* Appends the text as a quoted DOT string. */
void append_dot_string(GString *graph, const char *text);
/* Appends the text as an SMT-LIB comment line. */
void append_smt_comment(GString *script, const char *text);
