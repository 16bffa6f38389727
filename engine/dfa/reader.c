#include "dfa/reader.h"

#include <math.h>
#include <string.h>

#include "dfa/draft.h"
#include "dfa/guess.h"
#include "dfa/rows.h"
#include "domain.h"
#include "error.h"
#include "lines.h"

enum { SAMPLE_BYTES = 1 << 13, MOST_SYMBOLS = 1000, MOST_SYMBOLS_SHOWN = 8 };

/* The file's beginning, up to the end of a line. */
static GBytes *sample_of(GBytes *content)
{
    gsize size;
    const char *text = g_bytes_get_data(content, &size);
    const char *end =
        size > SAMPLE_BYTES ? memchr(text + SAMPLE_BYTES, '\n', size - SAMPLE_BYTES) : NULL;
    return g_bytes_new_from_bytes(content, 0, end ? (gsize)(end - text) : size);
}

/* Numbered items, as in "0 < 1" or "1,2", can look like labels. So bare words bid less than a
 * relation does, and the bid falls steeply with the share of rows, unless the other lines look like
 * slips: those must reach the reader, which names them. */
double strings_resemble(const char *, GBytes *content)
{
    g_autoptr(GBytes) sample = sample_of(content);
    g_autoptr(GArray) lines = lines_split(sample, NULL);
    if (!lines)
        return 0;
    Guess guess = guess_dialect(lines, NULL);
    if (guess.announced && (guess.dialect.headed || guess.share > 0.5))
        return BID_SURE;
    bool slips = guess.share >= 0.5 && !guess.numbers;
    return (guess.dialect.layout == LAYOUT_WORDS ? 0.8 : BID_SURE) *
           pow(guess.share, slips ? 0.5 : 3);
}

static const Row *row_at(const Rows *rows, guint index)
{
    return &g_array_index(rows->labelled, Row, index);
}

/* Settles whether symbols are words or characters. A file that has "0 1" and "011" may mean either.
 */
static bool settle_spacing(Rows *rows, GError **error)
{
    const Row *spaced = NULL, *packed = NULL;
    for (guint k = 0; k < rows->labelled->len && !rows->dialect.spaced; k++) {
        const Row *row = row_at(rows, k);
        bool has_blank = strpbrk(row->string, BLANKS), has_word = false;
        for (const char *at = row->string; *at && !has_word; at = g_utf8_next_char(at))
            has_word = !strchr(BLANKS, *at) && !strchr(BLANKS, *g_utf8_next_char(at));
        rows->dialect.spaced = has_blank && has_word;
        spaced = !spaced && has_blank ? row : spaced;
        packed = !packed && has_word ? row : packed;
    }
    if (spaced && packed && !rows->dialect.spaced)
        return fail(error, REPSEL_ERROR_INPUT,
                    "line %d has spaces between its symbols and line %d has none; write both alike",
                    spaced->line, packed->line);
    rows->dialect.spaced |= spaced != NULL;
    return true;
}

/* Whether a lone epsilon is a letter, and so cannot stand for the empty string. */
static bool spells_with_epsilon(const Rows *rows)
{
    for (guint k = 0; k < rows->labelled->len; k++)
        if (strstr(row_at(rows, k)->string, EPSILON) &&
            !g_str_equal(row_at(rows, k)->string, EPSILON))
            return true;
    return false;
}

static void add_symbols(Draft *draft, const char *text, bool spaced)
{
    while (*text) {
        const char *end = g_utf8_next_char(text);
        if (!is_blank(*text)) {
            while (spaced && *end && !is_blank(*end))
                end++;
            draft_add_symbol(draft, text, end - text);
        }
        text = end;
    }
}

static Corpus *corpus_of(const Rows *rows, bool epsilon_is_letter)
{
    Draft *draft = draft_new();
    for (guint k = 0; k < rows->labelled->len; k++) {
        const Row *row = row_at(rows, k);
        draft_begin_string(draft, row->label == ACCEPTED, row->line);
        if (epsilon_is_letter || !g_str_equal(row->string, EPSILON))
            add_symbols(draft, row->string, rows->dialect.spaced);
    }
    Corpus *corpus = draft_finish(draft);
    corpus->dialect = rows->dialect;
    return corpus;
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static char *describe_reading(const Rows *rows, const Corpus *corpus)
{
    const RepselStrings *strings = &corpus->strings;
    int n_accepted = 0, n_rows = (int)rows->labelled->len + rows->n_unlabelled;
    for (int e = 0; e < strings->n_strings; e++)
        n_accepted += corpus->accepted[e];
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d string%s over ", strings->n_strings, plural(strings->n_strings));
    if (strings->n_symbols <= MOST_SYMBOLS_SHOWN) {
        g_autofree char *alphabet = g_strjoinv(", ", strings->alphabet);
        g_string_append_printf(text, "{%s}", alphabet);
    } else {
        g_string_append_printf(text, "%d symbols", strings->n_symbols);
    }
    g_string_append_printf(text, ", %d accepted", n_accepted);
    if (rows->n_unlabelled)
        g_string_append_printf(text, "; skipped %d unlabelled", rows->n_unlabelled);
    if (rows->n_titles)
        g_string_append_printf(text, "; skipped %d line%s above the data", rows->n_titles,
                               plural(rows->n_titles));
    if (rows->announced >= 0 && rows->announced != n_rows)
        g_string_append_printf(text, "; the header says %d rows, but there are %d", rows->announced,
                               n_rows);
    return g_string_free(text, FALSE);
}

bool strings_read(RepselTask *task, GBytes *content, const RepselOptions *, GError **error)
{
    g_autoptr(Rows) rows = rows_read(content, NULL, error);
    if (!rows || !settle_spacing(rows, error))
        return false;
    if (rows->labelled->len == 0)
        return fail(error, REPSEL_ERROR_INPUT, "%s",
                    rows->n_unlabelled
                        ? "every string is unlabelled, as in a test set; give the training set"
                        : "no line has a string and a label, such as 0110,1");
    Corpus *corpus = task->data = corpus_of(rows, spells_with_epsilon(rows));
    task->n_examples = corpus->strings.n_strings;
    task->outputs = corpus->accepted;
    task->contradiction = g_steal_pointer(&corpus->contradiction);
    task->reading = describe_reading(rows, corpus);
    return corpus->strings.n_symbols <= MOST_SYMBOLS ||
           fail(error, REPSEL_ERROR_INPUT, "the alphabet has %d symbols: the limit is %d",
                corpus->strings.n_symbols, MOST_SYMBOLS);
}

/* A subset may be too small to show its own conventions, so it borrows the task's. */
bool strings_read_subset(const RepselTask *task, GBytes *content, GArray *examples, GError **error)
{
    const Corpus *whole = task->data;
    g_autoptr(Rows) rows = rows_read(content, &whole->dialect, error);
    if (!rows)
        return false;
    if (rows->labelled->len == 0 && rows->n_titles + rows->n_unlabelled > 0)
        return fail(error, REPSEL_ERROR_INPUT, "no line has a string and a label");
    rows->dialect.spaced = strings_need_spaces(&whole->strings);
    g_autoptr(Corpus) part =
        corpus_of(rows, g_strv_contains((const char *const *)whole->strings.alphabet, EPSILON));
    if (part->contradiction)
        return fail(error, REPSEL_ERROR_INPUT, "%s", part->contradiction);
    for (int e = 0; e < part->strings.n_strings; e++) {
        int example = strings_find(&whole->strings, &part->strings, e);
        if (example < 0 || whole->accepted[example] != part->accepted[e])
            return fail(error, REPSEL_ERROR_INPUT, "line %d: the input %s", part->line[e],
                        example < 0 ? "has no such string" : "gives this string the other label");
        g_array_append_val(examples, example);
    }
    return true;
}
