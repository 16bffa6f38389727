#include "passage.h"

#include "text.h"

Passage *passage_new(void)
{
    Passage *passage = g_new(Passage, 1);
    *passage = (Passage){g_string_new(NULL), g_byte_array_new()};
    return passage;
}

void passage_free(Passage *passage)
{
    g_string_free(passage->text, TRUE);
    g_byte_array_unref(passage->styles);
    g_free(passage);
}

static void append(Passage *passage, Style style, const char *text)
{
    g_string_append(passage->text, text);
    while (passage->styles->len < passage->text->len)
        g_byte_array_append(passage->styles, &(guint8){style}, 1);
}

void passage_add(Passage *passage, Style style, const char *text)
{
    g_autofree char *printable = text_printable(text);
    append(passage, style, printable);
}

void passage_end_line(Passage *passage)
{
    append(passage, STYLE_PLAIN, "\n");
}

/* One row of a passage, in bytes. */
typedef struct {
    size_t start, end, next;
} Row;

static Row row_from(const Passage *passage, size_t start, int width)
{
    const char *text = passage->text->str;
    size_t at = start, gap = start, any_gap = start;
    for (int used = 0; text[at] && text[at] != '\n'; at = g_utf8_next_char(text + at) - text) {
        if (text[at] == ' ')
            any_gap = at;
        if (text[at] == ' ' && passage->styles->data[at] != STYLE_NUMBER)
            gap = at;
        used += text_char_width(g_utf8_get_char(text + at));
        if (used > width && at > start) {
            gap = gap > start ? gap : any_gap;
            return gap > start ? (Row){start, gap, gap + 1} : (Row){start, at, at};
        }
    }
    return (Row){start, at, at + 1};
}

static void write_row(Pen *pen, const Passage *passage, Row row)
{
    const guint8 *styles = passage->styles->data;
    for (size_t from = row.start, to = from; from < row.end; from = to) {
        while (to < row.end && styles[to] == styles[from])
            to++;
        pen_write(pen, styles[from], "%.*s", (int)(to - from), passage->text->str + from);
    }
}

void passage_write(Pen *pen, int indent, const Passage *passage)
{
    for (Row row = {}; row.next < passage->text->len; pen_next_line(pen)) {
        row = row_from(passage, row.next, pen->box.width - indent);
        pen->column = indent;
        if (pen->row >= 0)
            write_row(pen, passage, row);
    }
}

void passage_print(GString *out, int width, const char *lead, const Passage *passage)
{
    int indent = text_width(lead);
    for (Row row = {}; row.next < passage->text->len;) {
        row = row_from(passage, row.next, width - indent);
        g_string_append_printf(out, "%-*s%.*s\n", indent, row.start ? "" : lead,
                               (int)(row.end - row.start), passage->text->str + row.start);
    }
}
