#include "dfa/rows.h"

#include <string.h>

#include "dfa/guess.h"
#include "error.h"
#include "lines.h"

enum { MOST_STRAY_LETTERS = 2, USUAL_TITLES = 5 };

static void clear_row(void *row)
{
    g_free(((Row *)row)->string);
}

void rows_free(Rows *rows)
{
    g_array_unref(rows->labelled);
    g_free(rows);
}

static bool has_control(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (!g_ascii_isprint(*text) && *text != '\t' && g_unichar_iscntrl(g_utf8_get_char(text)))
            return true;
    return false;
}

static bool add_row(Rows *rows, const Line *line, GError **error)
{
    if (has_control(line->text))
        return fail(error, REPSEL_ERROR_INPUT, "a control character cannot be a symbol");
    Row row;
    if (!dialect_parse(&rows->dialect, line->text, &row, error))
        return false;
    row.line = line->number;
    if (row.label == UNLABELLED) {
        rows->n_unlabelled++;
        clear_row(&row);
    } else {
        rows->dialect.labels[row.label] = row.word;
        g_array_append_val(rows->labelled, row);
    }
    return true;
}

/* Whether the text has a letter that no string has. */
static bool is_foreign(const Rows *rows, const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        bool used = !g_unichar_isalpha(character);
        for (guint k = 0; k < rows->labelled->len && !used; k++)
            used = g_utf8_strchr(g_array_index(rows->labelled, Row, k).string, -1, character);
        if (!used)
            return true;
    }
    return false;
}

/* A first row with a mistyped label must not pass for a title. */
static bool is_title(const Rows *rows, const char *text)
{
    const Dialect *dialect = &rows->dialect;
    bool table = dialect->layout == LAYOUT_TABLE;
    g_auto(GStrv) cells = table ? line_cells(text, dialect->separator) : line_words(text);
    if (!cells)
        return false;
    int n_cells = (int)g_strv_length(cells);
    if (header_string_column(cells) >= 0 || header_label_column(cells) >= 0)
        return true;
    if (table && n_cells > 1 && *cells[1])
        return is_foreign(rows, cells[MIN(dialect->string_column, n_cells - 1)]);
    if (table || dialect->label_column > 0)
        return is_foreign(rows, cells[0]);
    const char *label = dialect->labels[ACCEPTED];
    return n_cells == 1 || is_foreign(rows, text + strlen(cells[0])) ||
           strlen(cells[0]) > strlen(label) + MOST_STRAY_LETTERS;
}

static bool is_table_header(const Dialect *dialect, const char *text)
{
    g_auto(GStrv) cells = dialect->headed ? line_cells(text, dialect->separator) : NULL;
    return cells && header_string_column(cells) == dialect->string_column &&
           header_label_column(cells) == dialect->label_column;
}

static bool is_row(const Dialect *dialect, const char *text)
{
    Row row = {};
    bool parsed = !dialect_ignores(dialect, text) && !is_table_header(dialect, text) &&
                  dialect_parse(dialect, text, &row, NULL);
    clear_row(&row);
    return parsed;
}

static bool read_line(Rows *rows, const Line *line, bool above_data, GError **error)
{
    const Dialect *dialect = &rows->dialect;
    if (dialect_ignores(dialect, line->text) ||
        (above_data && is_table_header(dialect, line->text)))
        return true;
    if (above_data && dialect->layout == LAYOUT_ABBADINGO && rows->announced < 0 &&
        (rows->announced = header_count(line->text)) >= 0)
        return true;
    if (above_data && is_title(rows, line->text)) {
        rows->n_titles++;
        return true;
    }
    if (add_row(rows, line, error))
        return true;
    g_prefix_error(error, "line %d: ", line->number);
    return false;
}

Rows *rows_read(GBytes *content, const Dialect *usual, GError **error)
{
    g_autoptr(GArray) lines = lines_split(content, error);
    if (!lines)
        return NULL;
    g_autoptr(Rows) rows = g_new(Rows, 1);
    *rows = (Rows){.dialect = guess_dialect(lines, usual).dialect,
                   .labelled = g_array_new(FALSE, FALSE, sizeof(Row)),
                   .announced = -1};
    rows->dialect.labels[REJECTED] = "0"; /* unless a row shows another */
    rows->dialect.labels[ACCEPTED] = "1";
    g_array_set_clear_func(rows->labelled, clear_row);

    guint first = 0;
    while (first < lines->len && !is_row(&rows->dialect, g_array_index(lines, Line, first).text))
        first++;
    /* What stands above the data is read last, since it is judged by the data. */
    for (guint k = 0; k < lines->len; k++) {
        guint index = (first + k) % lines->len;
        if (!read_line(rows, &g_array_index(lines, Line, index), index < first, error))
            return NULL;
    }
    int n_rows = (int)rows->labelled->len + rows->n_unlabelled;
    if (n_rows > 0 && rows->n_titles > MAX(n_rows, USUAL_TITLES))
        return fail_null(error, REPSEL_ERROR_INPUT,
                         "most lines have no string and label; if those above line %d are titles, "
                         "put '# ' before them",
                         g_array_index(lines, Line, first).number);
    return g_steal_pointer(&rows);
}
