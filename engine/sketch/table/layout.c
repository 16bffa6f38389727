#include "sketch/table/layout.h"

#include "error.h"
#include "lines.h"
#include "sketch/table/cell.h"
#include "sketch/table/names.h"

enum { MOST_ABOVE = 100, MOST_LISTED = 8 }; /* records above the header; constants in a message */

/* A record that may be the header. */
typedef struct {
    char separator;
    Place place;
    bool over_value; /* below a constant's name stands what may be a value */
    int n_named, n_filled, n_cells;
} Candidate;

static bool is_better(Candidate a, Candidate b)
{
    if (!a.n_named || a.over_value != b.over_value)
        return a.n_named && a.over_value;
    if (a.n_named != b.n_named)
        return a.n_named > b.n_named;
    if (a.place.line != b.place.line)
        return a.place.line < b.place.line;
    return a.n_filled != b.n_filled ? a.n_filled < b.n_filled : a.n_cells > b.n_cells;
}

static bool may_be_value(Span text)
{
    Number number;
    Value value;
    return number_parse(text, NOTATION_POINT, &number) ||
           number_parse(text, NOTATION_COMMA, &number) ||
           number_parse(text, NOTATION_HEX, &number) ||
           !cell_read(text, (RepselSort){.kind = REPSEL_BOOL}, NOTATION_UNKNOWN, &value);
}

static Candidate weigh(const Record *record, const Record *below, GHashTable *keys, char separator)
{
    Candidate candidate = {separator, record->place, .n_filled = record->n_filled,
                           .n_cells = record->n_cells};
    for (int c = 0; c < record->n_filled; c++) {
        g_autofree char *key = name_key(record->cells[c]);
        if (!*key || !g_hash_table_contains(keys, key))
            continue;
        candidate.n_named++;
        candidate.over_value |= below && c < below->n_cells && may_be_value(below->cells[c]);
    }
    /* Any sentence has spaces, so they count only if they make columns. */
    if (separator == ' ' && (!below || below->n_cells != record->n_cells))
        candidate.n_named = 0;
    return candidate;
}

static bool is_ruled(const Record *record)
{
    size_t dashes = 0;
    for (const char *at = record->text.at; at < record->text.at + record->text.length; at++) {
        if (!strchr("-=+:| \t\r\n", *at))
            return false;
        dashes += at > record->text.at && at[0] == at[-1] && (*at == '-' || *at == '=');
    }
    return dashes > 1;
}

static const Record *next_unruled(Records *records)
{
    const Record *record = records_next(records);
    return record && is_ruled(record) ? records_next(records) : record;
}

static Candidate best_header(GBytes *content, const Script *script, const char *separators)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int k = 0; k < script->n_constants; k++)
        g_hash_table_add(keys, name_key(span_of(script->constants[k].name)));
    Candidate best = {};
    for (; *separators; separators++) {
        g_autoptr(Records) records = records_new(content, *separators, (Place){0, 1});
        g_autoptr(Records) ahead = records_new(content, *separators, (Place){0, 1});
        const Record *record;
        for (int k = 0; k <= MOST_ABOVE && (record = records_next(records)); k++) {
            ahead->next = records->next;
            Candidate candidate = weigh(record, next_unruled(ahead), keys, *separators);
            best = is_better(candidate, best) ? candidate : best;
        }
    }
    return best;
}

static bool refuse_headless(GBytes *content, const Script *script, GError **error)
{
    g_autoptr(Records) records = records_new(content, ',', (Place){0, 1});
    const Record *first = records_next(records);
    if (!first)
        return fail(error, REPSEL_ERROR_INPUT, "line 1: the table has no header and no rows");
    if (first->fault)
        return fail(error, REPSEL_ERROR_INPUT, "line %d: %s", first->place.line, first->fault);
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (int k = 0; k < MIN(script->n_constants, MOST_LISTED); k++) {
        g_autofree char *name = span_plain(span_of(script->constants[k].name));
        g_string_append_printf(wanted, "%s%s (line %d)", k ? ", " : "", name,
                               script->constants[k].line);
    }
    g_autofree char *text = span_quote(span_trim(first->text));
    return fail(error, REPSEL_ERROR_INPUT,
                "line %d: the header is missing, or no column of %s is named after a constant; "
                "the sketch declares %s%s",
                first->place.line, text, wanted->len ? wanted->str : "none",
                script->n_constants > MOST_LISTED ? " and more" : "");
}

static GStrv distinct_names(const Record *header)
{
    GStrv names = g_new0(char *, header->n_filled + 1);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (int c = 0; c < header->n_filled; c++) {
        char *name = header->cells[c].length ? span_plain(header->cells[c])
                                             : g_strdup_printf("column %d", c + 1);
        while (g_hash_table_contains(taken, name)) {
            g_autofree char *twin = name;
            name = g_strdup_printf("%s (column %d)", twin, c + 1);
        }
        g_hash_table_add(taken, names[c] = name);
    }
    return names;
}

static bool has_column(const Layout *layout, int constant)
{
    for (int f = 0; f < layout->n_fields; f++)
        if (layout->fields[f].constant == constant)
            return true;
    return false;
}

static bool holds_a_value(const Layout *layout, int column)
{
    g_autoptr(Records) records = records_new(layout->content, layout->separator, layout->body);
    for (const Record *row; (row = next_unruled(records));)
        if (column < row->n_cells && may_be_value(row->cells[column]))
            return true;
    return false;
}

/* A constant without a column is a hole, unless a column of values all but names it. */
static bool check_spelling(const Layout *layout, const Record *header, const Script *script,
                           GError **error)
{
    for (int c = 0; c < layout->n_columns; c++) {
        for (int k = 0; k < script->n_constants && layout->constant[c] < 0; k++) {
            const RepselConstant *constant = &script->constants[k];
            if (!name_is_near(header->cells[c], constant->name) || has_column(layout, k) ||
                !holds_a_value(layout, c))
                continue;
            g_autofree char *wanted = span_quote(span_of(constant->name));
            g_autofree char *found = span_quote(header->cells[c]);
            return fail(error, REPSEL_ERROR_INPUT,
                        "the column for %s (line %d of the sketch) is missing, but there is %s; "
                        "give that the same name or, if it is something else, a less similar one",
                        wanted, constant->line, found);
        }
    }
    return true;
}

static bool read_header(Layout *layout, const Script *script, GError **error)
{
    g_autoptr(Records) records = records_new(layout->content, layout->separator, layout->header);
    const Record *header = records_next(records);
    layout->body = records->next;
    layout->header_text = header->text;
    layout->n_cells = header->n_cells;
    layout->n_columns = header->n_filled;
    layout->names = distinct_names(header);
    layout->constant = g_new(int, layout->n_columns);
    layout->fields = g_new(Field, layout->n_columns);
    if (!names_match(script, header->cells, layout->n_columns, layout->constant, error))
        return false;
    for (int k = 0; k < script->n_constants; k++)
        for (int c = 0; c < layout->n_columns; c++)
            if (layout->constant[c] == k)
                layout->fields[layout->n_fields++] =
                    (Field){c, k, script->constants[k].sort, NOTATION_UNKNOWN};
    return check_spelling(layout, header, script, error);
}

/* Sorting a sheet can leave its header among the rows, and those above it are no title. */
static bool check_above(const Layout *layout, GError **error)
{
    g_autoptr(Records) records = records_new(layout->content, layout->separator, (Place){0, 1});
    for (const Record *record;
         (record = records_next(records)) && record->place.line < layout->header.line;) {
        bool is_row = layout_fits(layout, record);
        for (int f = 0; is_row && f < layout->n_fields; f++)
            is_row = may_be_value(record->cells[layout->fields[f].column]);
        if (is_row)
            return fail(error, REPSEL_ERROR_INPUT,
                        "line %d: a row stands above the header, which is on line %d",
                        record->place.line, layout->header.line);
    }
    return true;
}

/* Excel's way to name the separator. Returns it, or 0. */
static char read_directive(Layout *layout)
{
    g_autoptr(Records) records = records_new(layout->content, '\x01', (Place){0, 1});
    const Record *first = records_next(records);
    if (!first || first->n_cells != 1 || first->cells[0].length != strlen("sep=;") ||
        !span_is((Span){first->cells[0].at, strlen("sep=")}, "sep="))
        return 0;
    layout->directive = first->text;
    return first->cells[0].at[strlen("sep=")];
}

Layout *layout_find(GBytes *content, const Script *script, GError **error)
{
    if (!text_check(content, error))
        return NULL;
    g_autoptr(Layout) layout = g_new0(Layout, 1);
    layout->content = g_bytes_ref(content);
    char stated[] = {read_directive(layout), '\0'};
    Candidate best = best_header(content, script, *stated ? stated : ",;\t| ");
    if (!best.n_named) {
        refuse_headless(content, script, error);
        return NULL;
    }
    layout->separator = best.separator;
    layout->header = best.place;
    if (!read_header(layout, script, error)) {
        g_prefix_error(error, "line %d: ", layout->header.line);
        return NULL;
    }
    return check_above(layout, error) ? g_steal_pointer(&layout) : NULL;
}

void layout_free(Layout *layout)
{
    g_bytes_unref(layout->content);
    g_strfreev(layout->names);
    g_free(layout->constant);
    g_free(layout->fields);
    g_free(layout);
}

bool layout_fits(const Layout *layout, const Record *record)
{
    /* Notes may stand to the right of the named columns, if the header leaves room for them. */
    return record->n_cells >= layout->n_columns &&
           (record->n_filled <= layout->n_columns || record->n_cells == layout->n_cells);
}

bool layout_holds_formula(const Layout *layout, const Record *record, int column)
{
    Span cell = record->cells[column];
    bool is_used = column < layout->n_columns && layout->constant[column] >= 0;
    return !is_used && cell.length > 1 && strchr("=+-@", *cell.at) && !may_be_value(cell);
}

bool layout_passes_over(const Layout *layout, const Record *record)
{
    if (is_ruled(record) || span_is(span_trim(record->text), "```"))
        return true;
    /* A cell of an unused column may start as a comment does. */
    bool fits = layout_fits(layout, record);
    if (span_starts(record->text, "# ") && (!fits || layout->constant[0] >= 0))
        return true;
    if (!fits)
        return false;
    for (int f = 0; f < layout->n_fields; f++) {
        int c = layout->fields[f].column;
        if (!record->cells[c].length || g_ascii_isdigit(*record->cells[c].at))
            return false;
        g_autofree char *key = name_key(record->cells[c]);
        g_autofree char *wanted = name_key(span_of(layout->names[c]));
        if (!g_str_equal(key, wanted))
            return false;
    }
    return true;
}
