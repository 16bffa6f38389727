#include "sketch/table.h"

#include "error.h"
#include "lines.h"
#include "sketch/table/cell.h"
#include "sketch/table/notation.h"

enum { MOST_LISTED = 12 }; /* columns in a reading */

static void clear_values(Value *values, int count)
{
    for (int f = 0; f < count; f++)
        if (values[f].large)
            value_clear(&values[f]);
}

static bool refuse_shape(const Layout *layout, const Record *record, GError **error)
{
    if (record->fault)
        return fail(error, REPSEL_ERROR_INPUT, "line %d: %s", record->place.line, record->fault);
    int count = record->n_cells < layout->n_columns ? record->n_cells : record->n_filled;
    return fail(error, REPSEL_ERROR_INPUT, "line %d: %d cell%s, where the header on line %d has %d",
                record->place.line, count, count == 1 ? "" : "s", layout->header.line,
                layout->n_columns);
}

static bool refuse_cell(const Layout *layout, const Record *record, const Field *field,
                        const char *fault, GError **error)
{
    Span cell = record->cells[field->column];
    g_autofree char *name = span_quote(span_of(layout->names[field->column]));
    g_autofree char *sort = sort_name(field->sort);
    g_autofree char *text = cell.length ? span_quote(cell) : g_strdup("the cell");
    return fail(error, REPSEL_ERROR_INPUT, "line %d: column %s takes %s, but %s %s",
                record->place.line, name, sort, text, fault);
}

/* Gives a value for each field. */
static bool read_values(const Layout *layout, const Record *record, Value *values, GError **error)
{
    if (!layout_fits(layout, record))
        return refuse_shape(layout, record, error);
    for (int f = 0; f < layout->n_fields; f++) {
        const Field *field = &layout->fields[f];
        const char *fault =
            cell_read(record->cells[field->column], field->sort, field->notation, &values[f]);
        if (fault) {
            clear_values(values, f);
            return refuse_cell(layout, record, field, fault, error);
        }
    }
    return true;
}

/* The distinct rows. Counts the others in `n_repeated`. */
static RowSet *read_rows(const Layout *layout, int *n_repeated, GError **error)
{
    g_autoptr(RowSet) set = row_set_new(layout);
    g_autoptr(Records) records = records_new(layout->content, layout->separator, layout->body);
    g_autofree Value *values = g_new0(Value, layout->n_fields);
    *n_repeated = 0;
    for (const Record *record; (record = records_next(records));) {
        if (!read_values(layout, record, values, error)) {
            if (!layout_passes_over(layout, record))
                return NULL;
            g_clear_error(error);
        } else if (!row_set_add(set, values, record->place)) {
            clear_values(values, layout->n_fields);
            ++*n_repeated;
        }
    }
    return g_steal_pointer(&set);
}

/* Any cell that would change how others are read fails by itself, so most tables take one pass. */
static RowSet *read_in_own_notation(Layout *layout, int *n_repeated, GError **error)
{
    notation_presume(layout);
    RowSet *set = read_rows(layout, n_repeated, NULL);
    if (set)
        return set;
    notation_survey(layout);
    return read_rows(layout, n_repeated, error);
}

static char *list_columns(const Layout *layout, bool used)
{
    GString *list = g_string_new(NULL);
    int count = 0;
    for (int c = 0; c < layout->n_columns; c++)
        if ((layout->constant[c] >= 0) == used && count++ < MOST_LISTED)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", layout->names[c]);
    if (count > MOST_LISTED)
        g_string_append_printf(list, " and %d more", count - MOST_LISTED);
    return g_string_free(list, count == 0);
}

static char *describe(const Table *table, int n_repeated)
{
    const Layout *layout = table->layout;
    g_autoptr(GString) notes = g_string_new(NULL);
    if (n_repeated)
        g_string_append_printf(notes, "; %d repeated", n_repeated);
    bool commas = false;
    for (const Field *field = layout->fields; field < layout->fields + layout->n_fields; field++) {
        commas |= field->notation == NOTATION_COMMA;
        if (field->notation >= NOTATION_HEX)
            g_string_append_printf(notes, "; %s in %s", layout->names[field->column],
                                   notation_name(field->notation));
    }
    if (commas)
        g_string_append(notes, "; decimal commas");
    if (table->unused)
        g_string_append_printf(notes, "; unused: %s", table->unused);
    if (notes->len)
        g_string_append_c(g_string_overwrite(notes, 0, " ("), ')');
    g_autofree char *used = list_columns(layout, true);
    int count = table->rows.n_rows;
    return g_strdup_printf("%d row%s of %s%s", count, count == 1 ? "" : "s", used, notes->str);
}

Table *table_read(GBytes *content, const Script *script, GError **error)
{
    g_autoptr(Table) table = g_new0(Table, 1);
    int n_repeated;
    if (!(table->layout = layout_find(content, script, error)) ||
        !(table->set = read_in_own_notation(table->layout, &n_repeated, error)))
        return NULL;
    if (!table->set->rows.n_rows)
        return fail_null(error, REPSEL_ERROR_INPUT, "line %d: the header has no rows below it",
                         table->layout->header.line);
    table->script = script;
    table->rows = table->set->rows;
    table->lines = table->set->lines;
    table->header_line = table->layout->header.line;
    table->header = table->layout->names;
    table->constant = table->layout->constant;
    table->unused = list_columns(table->layout, false);
    table->reading = describe(table, n_repeated);
    return g_steal_pointer(&table);
}

void sketch_table_free(Table *table)
{
    g_clear_pointer(&table->set, row_set_free);
    g_clear_pointer(&table->layout, layout_free);
    g_free(table->unused);
    g_free(table->reading);
    g_free(table);
}

static const Record *record_of(const Table *table, Records *records, int row)
{
    records->next = (Place){table->set->offsets[row], table->lines[row]};
    return records_next(records);
}

GStrv table_cells(const Table *table, int row)
{
    const Layout *layout = table->layout;
    g_autoptr(Records) records = records_new(layout->content, layout->separator, layout->body);
    const Record *record = record_of(table, records, row);
    GStrv cells = g_new0(char *, layout->n_columns + 1);
    for (int c = 0; c < layout->n_columns; c++)
        cells[c] = g_strndup(record->cells[c].at, record->cells[c].length);
    return cells;
}

int table_find_cells(const Table *table, const char *const *cells)
{
    const Layout *layout = table->layout;
    g_autofree Value *values = g_new0(Value, layout->n_fields);
    bool read = true;
    for (int f = 0; read && f < layout->n_fields; f++) {
        const Field *field = &layout->fields[f];
        const char *cell = cells[field->column];
        read = cell && !cell_read(span_of(cell), field->sort, field->notation, &values[f]);
    }
    int row = read ? row_set_find(table->set, values) : -1;
    clear_values(values, layout->n_fields);
    return row;
}

/* Appends the table's number for each row of a set with the same fields. Returns the first row of
 * the set that the table lacks, or -1. */
static int find_all(const Table *table, const RowSet *set, GArray *rows)
{
    g_autofree Value *values = g_new(Value, set->rows.n_columns);
    for (int r = 0; r < set->rows.n_rows; r++) {
        for (int f = 0; f < set->rows.n_columns; f++)
            values[f] = column_value(&set->rows.columns[f], r);
        int row = row_set_find(table->set, values);
        if (row < 0)
            return r;
        g_array_append_val(rows, row);
    }
    return -1;
}

/* Gives another layout the table's fields, with their notations. */
static bool adopt_fields(const Table *table, Layout *other, GError **error)
{
    const Layout *own = table->layout;
    other->fields = g_renew(Field, other->fields, own->n_fields);
    other->n_fields = own->n_fields;
    for (int f = 0; f < own->n_fields; f++) {
        Field *field = &other->fields[f];
        *field = own->fields[f];
        for (field->column = 0; other->constant[field->column] != field->constant;)
            if (++field->column == other->n_columns)
                return fail(error, REPSEL_ERROR_INPUT, "line %d: the column \"%s\" is missing",
                            other->header.line, own->names[own->fields[f].column]);
    }
    return true;
}

bool table_find_rows(const Table *table, GBytes *content, GArray *rows, GError **error)
{
    g_autoptr(Layout) layout = layout_find(content, table->script, error);
    if (!layout || !adopt_fields(table, layout, error))
        return false;
    int n_repeated;
    g_autoptr(RowSet) set = read_in_own_notation(layout, &n_repeated, error);
    if (!set)
        return false;
    int stranger = find_all(table, set, rows);
    return stranger < 0 || fail(error, REPSEL_ERROR_INPUT, "line %d: the table has no such row",
                                set->lines[stranger]);
}

static Span line_end_of(Span line)
{
    size_t length = 0;
    while (length < line.length && strchr("\r\n", line.at[line.length - length - 1]))
        length++;
    return (Span){line.at + line.length - length, length};
}

/* The last line of a file may lack its end, and then gets the header's. */
static void append_line(GString *text, Span line, const Layout *layout)
{
    g_string_append_len(text, line.at, (gssize)line.length);
    Span end = line_end_of(layout->header_text);
    if (line.length && !line_end_of(line).length)
        g_string_append_len(text, end.at, (gssize)end.length);
}

/* As it stands, unless a spreadsheet would run one of its cells. That one gets an apostrophe. */
static void append_record(GString *text, const Record *record, const Layout *layout)
{
    bool has_formula = false;
    for (int c = 0; c < record->n_cells; c++)
        has_formula |= layout_holds_formula(layout, record, c);
    if (!has_formula) {
        append_line(text, record->text, layout);
        return;
    }
    g_autoptr(GString) safe = g_string_new(NULL);
    for (int c = 0; c < record->n_cells; c++) {
        g_autoptr(GString) cell =
            g_string_new_len(record->cells[c].at, (gssize)record->cells[c].length);
        g_string_replace(cell, "\"", "\"\"", 0);
        bool is_formula = layout_holds_formula(layout, record, c);
        g_string_append_printf(safe, "%c\"%s%s\"", layout->separator, is_formula ? "'" : "",
                               cell->str);
    }
    append_line(text, span_of(safe->str + 1), layout);
}

static GBytes *copy_rows(const Table *table, const int *rows, int count, bool with_notes)
{
    const Layout *layout = table->layout;
    g_autoptr(Records) records = records_new(layout->content, layout->separator, layout->body);
    GString *text =
        g_string_new(span_starts(records->content, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "");
    append_line(text, layout->directive, layout);
    for (int f = 0; with_notes && f < layout->n_fields; f++) {
        const Field *field = &layout->fields[f];
        if (!notation_name(field->notation))
            continue;
        g_autofree char *note = notation_note(layout, field, field->notation);
        append_line(text, span_of(note), layout);
    }
    g_autoptr(Records) top = records_new(layout->content, layout->separator, layout->header);
    append_record(text, records_next(top), layout);
    for (int k = 0; k < count; k++)
        append_record(text, record_of(table, records, rows[k]), layout);
    return g_string_free_to_bytes(text);
}

static bool reads_as(const Table *table, GBytes *excerpt, const int *rows, int count)
{
    g_autoptr(Table) alone = table_read(excerpt, table->script, NULL);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(int));
    return alone && alone->rows.n_columns == table->rows.n_columns &&
           find_all(table, alone->set, found) < 0 && (int)found->len == count &&
           memcmp(found->data, rows, count * sizeof(int)) == 0;
}

GBytes *table_excerpt(const Table *table, const int *rows, int count)
{
    g_autoptr(GBytes) bare = copy_rows(table, rows, count, false);
    return !count || reads_as(table, bare, rows, count) ? g_steal_pointer(&bare)
                                                        : copy_rows(table, rows, count, true);
}
