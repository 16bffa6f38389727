#include "dfa/dialect.h"

#include <string.h>

#include "error.h"
#include "lines.h"

const Dialect abbadingo_dialect = {LAYOUT_ABBADINGO, .string_column = 1, .spaced = true,
                                   .labels = {"0", "1"}};

static const char *const label_words[][2] = {
    {"0", "1"},           {"-", "+"},
    {"false", "true"},    {"no", "yes"},
    {"reject", "accept"}, {"rejected", "accepted"},
    {"0.0", "1.0"},       {"negative", "positive"},
};

static bool is_word(const char *text, size_t size, const char *word)
{
    return strlen(word) == size && g_ascii_strncasecmp(text, word, size) == 0;
}

/* Outside Abbadingo, -1 may as well mean "rejected" as "unlabelled", so it is refused. */
static bool parse_label(const Dialect *dialect, const char *text, size_t size, Row *row,
                        GError **error)
{
    bool abbadingo = dialect->layout == LAYOUT_ABBADINGO;
    for (size_t k = 0; k < (abbadingo ? 1 : G_N_ELEMENTS(label_words)); k++)
        for (Label label = REJECTED; label <= ACCEPTED; label++)
            if (is_word(text, size, label_words[k][label])) {
                *row = (Row){.label = label, .word = label_words[k][label]};
                return true;
            }
    *row = (Row){.label = UNLABELLED};
    if (is_word(text, size, "?") || (abbadingo && is_word(text, size, "-1")))
        return true;
    if (size == 0)
        return fail(error, REPSEL_ERROR_INPUT, "the label is missing; write ? to skip the string");
    g_autofree char *word = g_strndup(text, size);
    return fail(error, REPSEL_ERROR_INPUT, "'%s' is not a label; use %s", word,
                abbadingo ? "1, 0, or -1 for none"
                          : "1/0, +/-, true/false, yes/no or accept/reject");
}

static const char *skip_blanks(const char *text)
{
    while (is_blank(*text))
        text++;
    return text;
}

static guint64 count_words(const char *text)
{
    guint64 count = 0;
    for (bool in_word = false; *text; text++) {
        bool blank = is_blank(*text);
        count += !blank && !in_word;
        in_word = !blank;
    }
    return count;
}

/* Moves `text` past the length that an Abbadingo row states. */
static bool parse_length(const char **text, GError **error)
{
    char *end;
    guint64 stated = g_ascii_strtoull(*text, &end, 10);
    if (!g_ascii_isdigit(**text) || (*end && end == skip_blanks(end)))
        return fail(error, REPSEL_ERROR_INPUT, "the string's length must follow the label");
    *text = end;
    guint64 length = count_words(end);
    return stated == length || fail(error, REPSEL_ERROR_INPUT,
                                    "the stated length is %" G_GUINT64_FORMAT
                                    ", but the string's is %" G_GUINT64_FORMAT,
                                    stated, length);
}

static bool parse_label_first(const Dialect *dialect, const char *text, Row *row, GError **error)
{
    text = skip_blanks(text);
    size_t size = strcspn(text, BLANKS);
    const char *rest = skip_blanks(text + size);
    if (!parse_label(dialect, text, size, row, error) ||
        (dialect->layout == LAYOUT_ABBADINGO && !parse_length(&rest, error)))
        return false;
    row->string = g_strchomp(g_strdup(skip_blanks(rest)));
    return true;
}

static bool parse_label_last(const Dialect *dialect, const char *text, Row *row, GError **error)
{
    g_autofree char *string = g_strstrip(g_strdup(text));
    char *label = string + strlen(string);
    while (label > string && !is_blank(label[-1]))
        label--;
    if (!parse_label(dialect, label, strlen(label), row, error))
        return false;
    *label = '\0';
    row->string = g_strchomp(g_steal_pointer(&string));
    return true;
}

static bool parse_cells(const Dialect *dialect, const char *text, Row *row, GError **error)
{
    g_auto(GStrv) cells = line_cells(text, dialect->separator);
    if (!cells)
        return fail(error, REPSEL_ERROR_INPUT, "a quote is left open");
    int n_cells = (int)g_strv_length(cells);
    if (n_cells <= MAX(dialect->label_column, dialect->string_column))
        return fail(error, REPSEL_ERROR_INPUT, "a row needs a string and a label, in two cells");
    for (int k = dialect->n_columns; k < n_cells; k++)
        if (*cells[k])
            return fail(error, REPSEL_ERROR_INPUT, "the row has more cells than the others");
    const char *label = cells[dialect->label_column];
    if (!parse_label(dialect, label, strlen(label), row, error))
        return false;
    row->string = g_strdup(cells[dialect->string_column]);
    return true;
}

bool dialect_parse(const Dialect *dialect, const char *text, Row *row, GError **error)
{
    if (dialect->layout == LAYOUT_TABLE)
        return parse_cells(dialect, text, row, error);
    return dialect->label_column == 0 ? parse_label_first(dialect, text, row, error)
                                      : parse_label_last(dialect, text, row, error);
}

/* A # may also be a symbol, so without a space after it, it only opens a line that is no row. */
bool dialect_ignores(const Dialect *dialect, const char *text)
{
    if (*text != '#')
        return text[strspn(text, (char[]){' ', '\t', '"', dialect->separator, '\0'})] == '\0';
    Row row = {};
    bool comment = text[1] == ' ' || !dialect_parse(dialect, text, &row, NULL);
    g_free(row.string);
    return comment;
}

static int find_column(GStrv cells, const char *const *names)
{
    for (; *names; names++)
        for (int k = 0; cells[k]; k++)
            if (g_ascii_strcasecmp(cells[k], *names) == 0)
                return k;
    return -1;
}

int header_string_column(GStrv cells)
{
    return find_column(cells, (const char *const[]){"string", "strings", "word", "words", "input",
                                                    "sequence", "trace", "text", "example", NULL});
}

int header_label_column(GStrv cells)
{
    return find_column(cells, (const char *const[]){"label", "labels", "accepted", "accept",
                                                    "accepts", "output", "class", "result", "valid",
                                                    "match", "target", NULL});
}

int header_count(const char *text)
{
    guint64 n_words = count_words(text);
    bool header = (n_words == 2 || n_words == 3) && !text[strspn(text, "0123456789" BLANKS)];
    return header ? (int)MIN(g_ascii_strtoull(text, NULL, 10), G_MAXINT) : -1;
}
