#include "lines.h"

#include <csv.h>
#include <string.h>

#include "error.h"

enum { MOST_LINES = 5000000 };

static void clear_line(gpointer line)
{
    g_free(((Line *)line)->text);
}

char *text_plain(const char *start, size_t length)
{
    char *text = g_strndup(start, length);
    for (char *at = text; (at = strpbrk(at, "\f\v")); at++)
        *at = ' ';
    if (g_str_is_ascii(text))
        return text;
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    g_free(text);
    GString *plain = g_string_new(NULL);
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_str_has_prefix(at, BYTE_ORDER_MARK))
            g_string_append_unichar(
                plain, g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR ? ' ' : character);
    }
    return g_string_free(plain, FALSE);
}

static void add_line(GArray *lines, int number, const char *start, size_t length)
{
    char *text = text_plain(start, length);
    size_t lead = strspn(text, " "), end = strlen(text);
    while (end > lead && text[end - 1] == ' ')
        end--;
    memmove(text, text + lead, end - lead);
    text[end - lead] = '\0';
    if (text[strspn(text, " \t")])
        g_array_append_vals(lines, &(Line){number, text}, 1);
    else
        g_free(text);
}

const char *line_stop(const char *at, const char *end)
{
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    return at;
}

const char *line_after(const char *at, const char *end)
{
    at = line_stop(at, end);
    return at + (end - at >= 2 && at[0] == '\r' && at[1] == '\n' ? 2 : at < end);
}

/* Those that end before `end`. */
static int count_lines(const char *at, const char *end)
{
    int count = 0;
    for (; line_stop(at, end) < end; at = line_after(at, end))
        count++;
    return count;
}

bool text_check(GBytes *content, GError **error)
{
    gsize size;
    const char *at = g_bytes_get_data(content, &size), *fault;
    if (g_utf8_validate_len(at, size, &fault))
        return true;
    return fail(error, REPSEL_ERROR_INPUT, "line %d: not UTF-8 text; save the file as UTF-8",
                1 + count_lines(at, fault));
}

GArray *lines_split(GBytes *content, GError **error)
{
    if (!text_check(content, error))
        return NULL;
    gsize size;
    const char *at = g_bytes_get_data(content, &size), *end = at + size;
    if (size > MOST_LINES && count_lines(at, end) > MOST_LINES)
        return fail_null(error, REPSEL_ERROR_INPUT, "too many lines: the limit is %d", MOST_LINES);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(lines, clear_line);
    for (int number = 1; at < end; number++) {
        const char *stop = line_stop(at, end);
        add_line(lines, number, at, stop - at);
        at = line_after(stop, end);
    }
    return lines;
}

static bool looks_like_formula(const char *text)
{
    text += strspn(text, "'");
    return *text && strchr("=+-@", *text) && text[1];
}

static void on_cell(void *bytes, size_t size, void *cells)
{
    char *cell = g_strstrip(g_strndup(bytes ? bytes : "", size));
    if (*cell == '\'' && looks_like_formula(cell))
        memmove(cell, cell + 1, strlen(cell));
    g_ptr_array_add(cells, cell);
}

static int is_plain_space(unsigned char c)
{
    return c == ' ';
}

GStrv line_cells(const char *text, char separator)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT_FINI | CSV_STRICT);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, is_plain_space);
    size_t length = strlen(text);
    bool parsed = csv_parse(&parser, text, length, on_cell, NULL, cells) == length &&
                  csv_fini(&parser, on_cell, NULL, cells) == 0;
    csv_free(&parser);
    if (!parsed)
        return NULL;
    g_ptr_array_add(cells, NULL);
    return (GStrv)g_ptr_array_free(g_steal_pointer(&cells), FALSE);
}

GStrv line_words(const char *text)
{
    GPtrArray *words = g_ptr_array_new();
    for (size_t length; (length = strcspn(text += strspn(text, " \t"), " \t")); text += length)
        g_ptr_array_add(words, g_strndup(text, length));
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

void append_cell(GString *table, const char *text, char separator)
{
    g_autoptr(GString) cell = g_string_new(looks_like_formula(text) ? "'" : "");
    g_string_append(cell, text);
    bool quoted = strchr(text, separator) || strpbrk(text, "\",;#");
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(table, quoted ? "\"%s\"" : "%s", cell->str);
}

void append_dot_string(GString *graph, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    g_string_replace(escaped, "&", "&amp;", 0);
    g_string_append_printf(graph, "\"%s\"", escaped->str);
}

void append_smt_comment(GString *script, const char *text)
{
    g_string_append(script, "; ");
    for (; *text; text++)
        g_string_append_c(script, g_ascii_iscntrl(*text) ? ' ' : *text);
    g_string_append_c(script, '\n');
}
