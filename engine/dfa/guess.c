#include "dfa/guess.h"

#include <string.h>

#include "lines.h"

enum { SAMPLE_LINES = 100 };
static constexpr double convincing = 0.5;

static guint sample_size(const GArray *lines)
{
    return MIN(lines->len, SAMPLE_LINES);
}

static const char *text_at(const GArray *lines, guint index)
{
    return g_array_index(lines, Line, index).text;
}

/* Whether a line above a table is plainly no row, of the table or of StaMinA. */
static bool is_prose(const Dialect *dialect, const char *text)
{
    return dialect->separator && !strchr(text, dialect->separator) && !strchr("+-?", *text);
}

/* Tries a dialect on the lines from `first` on. */
static Guess try_dialect(Dialect dialect, const GArray *lines, guint first)
{
    int n_rows = 0, n_worded = 0, n_lines = 0;
    bool numbers = false;
    for (guint k = first; k < sample_size(lines); k++) {
        const char *text = text_at(lines, k);
        if ((n_rows == 0 && is_prose(&dialect, text)) || dialect_ignores(&dialect, text))
            continue;
        Row row = {};
        if (dialect_parse(&dialect, text, &row, NULL)) {
            n_rows++;
            n_worded += !row.word || !g_ascii_isdigit(*row.word);
        } else {
            numbers |= !text[strspn(text, "0123456789,;" BLANKS)];
        }
        n_lines++;
        g_free(row.string);
    }
    double total = MAX(n_lines, 1);
    return (Guess){dialect, n_rows / total, n_worded / total, .announced = first > 0,
                   .numbers = numbers};
}

static Guess better(Guess preferred, Guess other)
{
    return other.share > preferred.share ? other : preferred;
}

static Guess guess_abbadingo(const GArray *lines)
{
    Guess guess = try_dialect(abbadingo_dialect, lines, 0);
    for (guint k = 0; k < sample_size(lines); k++)
        if (header_count(text_at(lines, k)) >= 0)
            return better(guess, try_dialect(abbadingo_dialect, lines, k + 1));
    return guess;
}

/* A table whose header names both columns may have any others. */
static bool find_header(const GArray *lines, char separator, Guess *guess)
{
    for (guint k = 0; k < sample_size(lines); k++) {
        g_auto(GStrv) cells = line_cells(text_at(lines, k), separator);
        int string = cells ? header_string_column(cells) : -1;
        int label = cells ? header_label_column(cells) : -1;
        if (string < 0 || label < 0)
            continue;
        Dialect table = {LAYOUT_TABLE,  separator, label, string, (int)g_strv_length(cells),
                         .headed = true};
        *guess = try_dialect(table, lines, k + 1);
        return true;
    }
    return false;
}

/* A binary string begins and ends with what could be a label, so other labels count for more. */
static Guess guess_words(const GArray *lines)
{
    Guess first = try_dialect((Dialect){LAYOUT_WORDS, .string_column = 1}, lines, 0);
    Guess last = try_dialect((Dialect){LAYOUT_WORDS, .label_column = 1}, lines, 0);
    if (MAX(first.worded, last.worded) < convincing)
        return better(first, last);
    return last.worded > first.worded ? last : first;
}

/* Any row of Abbadingo or of a table with tabs is also a label and some words, so those readings
 * come last, and only if the others fail on many lines: one bad row must not change the rest. */
static Guess guess_freely(const GArray *lines)
{
    Guess best = guess_abbadingo(lines);
    for (const char *separator = ",\t;"; *separator; separator++) {
        Guess headed;
        if (find_header(lines, *separator, &headed))
            return headed;
        for (int string = 0; string < 2; string++) {
            Dialect table = {LAYOUT_TABLE, *separator, !string, string, .n_columns = 2};
            best = better(best, try_dialect(table, lines, 0));
        }
    }
    return best.share >= convincing ? best : better(best, guess_words(lines));
}

/* Whether the first line is an Abbadingo header that counts the others rightly. */
static bool counts_itself(const GArray *lines)
{
    return lines->len > 0 && !strchr(text_at(lines, 0), '\t') &&
           header_count(text_at(lines, 0)) == (int)lines->len - 1;
}

Guess guess_dialect(const GArray *lines, const Dialect *usual)
{
    if (usual && counts_itself(lines))
        return try_dialect(abbadingo_dialect, lines, 1);
    Guess guess = guess_freely(lines);
    if (!usual || guess.dialect.headed)
        return guess;
    Guess as_usual = try_dialect(*usual, lines, 0);
    return as_usual.share == 1 ? as_usual : guess;
}
