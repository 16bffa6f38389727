#include "sketch/table/records.h"

#include "lines.h"

enum { PARSER_OPTIONS = CSV_STRICT | CSV_STRICT_FINI | CSV_EMPTY_IS_NULL };

Records *records_new(GBytes *content, char separator, Place first)
{
    Records *records = g_new(Records, 1);
    *records = (Records){.record.cells = g_new(Span, MOST_COLUMNS),
                         .separator = separator,
                         .next = first,
                         .unquoted = g_string_new(NULL)};
    records->content.at = g_bytes_get_data(content, &records->content.length);
    if (first.offset == 0 && span_starts(records->content, BYTE_ORDER_MARK))
        records->next.offset = strlen(BYTE_ORDER_MARK);
    csv_init(&records->parser, PARSER_OPTIONS);
    csv_set_delim(&records->parser, separator);
    return records;
}

void records_free(Records *records)
{
    csv_free(&records->parser);
    g_string_free(records->unquoted, TRUE);
    g_free(records->record.cells);
    g_free(records);
}

static void add_cell(Record *record, Span cell)
{
    if (record->n_cells < MOST_COLUMNS)
        record->cells[record->n_cells++] = cell;
    else
        record->fault = "too many columns: the limit is " G_STRINGIFY(MOST_COLUMNS);
}

static void trim_cells(Record *record)
{
    for (int c = 0; c < record->n_cells; c++) {
        Span *cell = &record->cells[c];
        if (cell->length &&
            !(g_ascii_isgraph(cell->at[0]) && g_ascii_isgraph(cell->at[cell->length - 1])))
            *cell = span_trim(*cell);
        if (cell->length)
            record->n_filled = c + 1;
    }
}

/* Cuts a line at its separators, several times as fast as libcsv would. Returns where its text
 * stops, or NULL if a cell is quoted. */
static const char *split_plain(Records *records, const char *at, const char *end)
{
    char separator = records->separator;
    for (const char *start = at;; start = ++at) {
        for (; at < end && *at != separator && *at != '\n' && *at != '\r'; at++)
            if (*at == '"' && !span_trim((Span){start, at - start}).length)
                return NULL;
        if (at > start || separator != ' ')
            add_cell(&records->record, (Span){start, at - start});
        if (at == end || *at != separator)
            return at;
    }
}

/* The text may yet move, so only its length is noted. */
static void on_cell(void *bytes, size_t size, void *data)
{
    Records *records = data;
    if (bytes)
        g_string_append_len(records->unquoted, bytes, (gssize)size);
    if (bytes || records->separator != ' ')
        add_cell(&records->record, (Span){NULL, size});
}

static void on_end(int, void *data)
{
    ((Records *)data)->closed = true;
}

/* Gives libcsv a line at a time. Returns where the record's last line stops. */
static const char *split_quoted(Records *records, const char *start, const char *end)
{
    Record *record = &records->record;
    record->n_cells = 0;
    records->closed = false;
    g_string_truncate(records->unquoted, 0);
    const char *at = start, *last = start;
    bool sound = true;
    int n_lines = 0;
    for (; sound && !records->closed && at < end; n_lines++) {
        last = at;
        at = line_after(at, end);
        size_t length = at - last;
        sound = csv_parse(&records->parser, last, length, on_cell, on_end, records) == length;
    }
    if (!sound || csv_fini(&records->parser, on_cell, on_end, records) != 0) {
        record->fault = "a quote is left open, or stands in the middle of a cell";
        csv_set_opts(&records->parser, 0); /* only a lenient parser can be made to start afresh */
        csv_fini(&records->parser, NULL, NULL, NULL);
        csv_set_opts(&records->parser, PARSER_OPTIONS);
        return line_stop(start, end);
    }
    const char *text = records->unquoted->str;
    for (int c = 0; c < record->n_cells; text += record->cells[c++].length)
        record->cells[c].at = text;
    records->next.line += n_lines - 1;
    return line_stop(last, end);
}

const Record *records_next(Records *records)
{
    Record *record = &records->record;
    const char *end = records->content.at + records->content.length;
    for (const char *at; (at = records->content.at + records->next.offset) < end;) {
        *record = (Record){.place = records->next, .cells = record->cells};
        const char *stop = split_plain(records, at, end);
        stop = stop ? stop : split_quoted(records, at, end);
        record->text = (Span){at, line_after(stop, end) - at};
        records->next.offset += (int)record->text.length;
        records->next.line++;
        if (record->fault)
            record->n_cells = 0;
        trim_cells(record);
        if (record->fault || record->n_filled)
            return record;
    }
    return NULL;
}
