#include "sketch/table/notation.h"

#include "lines.h"

enum { CELLS_PER_SLIP = 10 }; /* letters in fewer than one cell in so many are slips, not hex */

const char *notation_name(Notation notation)
{
    static const char *const names[NOTATIONS] = {[NOTATION_POINT] = "decimal point",
                                                 [NOTATION_COMMA] = "decimal comma",
                                                 [NOTATION_HEX] = "hex",
                                                 [NOTATION_BINARY] = "binary"};
    return names[notation];
}

char *notation_note(const Layout *layout, const Field *field, Notation notation)
{
    return g_strdup_printf("# %s: %s", layout->names[field->column], notation_name(notation));
}

static void read_note(Layout *layout, Span line)
{
    while (line.length && line.at[line.length - 1] == layout->separator)
        line.length--;
    for (Field *field = layout->fields; field < layout->fields + layout->n_fields; field++)
        for (Notation notation = NOTATION_POINT; notation < NOTATIONS; notation++) {
            g_autofree char *for_all = g_strconcat("# ", notation_name(notation), NULL);
            g_autofree char *for_one = notation_note(layout, field, notation);
            if (span_is(line, for_all) || (span_is(line, for_one) && span_starts(line, for_one)))
                field->notation = notation;
        }
}

void notation_presume(Layout *layout)
{
    /* Semicolons come from where 1.234 is over a thousand, and tabs may. */
    for (Field *field = layout->fields; field < layout->fields + layout->n_fields; field++)
        if (field->notation == NOTATION_UNKNOWN &&
            (layout->separator == ',' ||
             (layout->separator != ';' && field->sort.kind == REPSEL_REAL)))
            field->notation = NOTATION_PRESUMED;
    const char *at = g_bytes_get_data(layout->content, NULL), *end = at + layout->header.offset;
    for (; at < end; at = line_after(at, end))
        if (memchr(at, '#', line_stop(at, end) - at))
            read_note(layout, span_trim((Span){at, line_stop(at, end) - at}));
}

/* What the cells of a column show. */
typedef struct {
    Notation mark;  /* of the first that can be read with only one */
    int n_cells;    /* these four are for bit-vectors */
    int n_lettered; /* hex and nothing else */
    int n_too_long; /* digits only, and more than hex has room for */
    int n_binary;   /* a 0 or 1 for each bit */
} Evidence;

static Notation mark_shown(Span text, const Field *field, char separator)
{
    bool has_comma = memchr(text.at, ',', text.length);
    if (!has_comma && !memchr(text.at, '.', text.length))
        return NOTATION_UNKNOWN;
    Number number;
    bool point = number_parse(text, NOTATION_POINT, &number);
    bool comma = number_parse(text, NOTATION_COMMA, &number);
    /* Where commas also part the cells, a whole number such as 1,234 has but one reading. */
    if (comma && has_comma && separator == ',' && field->sort.kind != REPSEL_REAL)
        comma = !point || natural_remainder(&number.above, 1000) == 0;
    return point == comma ? NOTATION_UNKNOWN : point ? NOTATION_POINT : NOTATION_COMMA;
}

static void count_digits(Span text, int width, Evidence *evidence)
{
    size_t n_hex = 0, n_decimal = 0, n_binary = 0;
    for (size_t k = 0; k < text.length; k++) {
        n_hex += g_ascii_isxdigit(text.at[k]);
        n_decimal += g_ascii_isdigit(text.at[k]);
        n_binary += text.at[k] == '0' || text.at[k] == '1';
    }
    bool prefixed = (span_starts(text, "0b") || span_starts(text, "0B")) && text.length > 2 &&
                    n_binary == text.length - 1;
    evidence->n_cells++;
    evidence->n_lettered += n_hex == text.length && n_decimal < n_hex && !prefixed;
    evidence->n_too_long +=
        n_decimal == text.length && n_decimal > (size_t)(width + 3) / 4 && text.at[0] != '0';
    evidence->n_binary += n_binary == text.length && n_binary == (size_t)width;
}

static void gather(const Layout *layout, Evidence *evidence)
{
    g_autoptr(Records) records = records_new(layout->content, layout->separator, layout->body);
    for (const Record *record; (record = records_next(records));) {
        const Field *field = layout->fields;
        if (!layout_fits(layout, record) || layout_passes_over(layout, record))
            continue;
        for (int f = 0; f < layout->n_fields; f++, field++) {
            Span text = record->cells[field->column];
            if (field->sort.kind != REPSEL_BOOL && !evidence[f].mark)
                evidence[f].mark = mark_shown(text, field, layout->separator);
            if (field->sort.kind == REPSEL_BITS)
                count_digits(text, field->sort.width, &evidence[f]);
        }
    }
}

void notation_survey(Layout *layout)
{
    g_autofree Evidence *evidence = g_new0(Evidence, layout->n_fields);
    gather(layout, evidence);
    bool shown[NOTATIONS] = {false};
    for (int f = 0; f < layout->n_fields; f++)
        shown[evidence[f].mark] = true;
    for (int f = 0; f < layout->n_fields; f++) {
        Field *field = &layout->fields[f];
        const Evidence *own = &evidence[f];
        if (field->notation >= NOTATION_POINT || field->sort.kind == REPSEL_BOOL)
            continue;
        if (own->n_lettered && own->n_lettered * CELLS_PER_SLIP >= own->n_cells && !own->n_too_long)
            field->notation = NOTATION_HEX;
        else if (own->n_binary && own->n_binary == own->n_cells)
            field->notation = NOTATION_BINARY;
        else if (own->mark)
            field->notation = own->mark;
        else if (shown[NOTATION_COMMA] && shown[NOTATION_POINT])
            field->notation = NOTATION_UNKNOWN;
        else if (field->sort.kind != REPSEL_BITS && shown[NOTATION_COMMA] != shown[NOTATION_POINT])
            field->notation = shown[NOTATION_COMMA] ? NOTATION_COMMA : NOTATION_POINT;
    }
}
