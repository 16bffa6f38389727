#include "sketch/table/span.h"

#include "lines.h"

enum { MOST_QUOTED = 60 };

static bool is_blank(const char *at)
{
    if (!(*at & 0x80))
        return g_ascii_isspace(*at);
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT;
}

Span span_trim(Span span)
{
    const char *at = span.at, *end = at + span.length;
    while (at < end && is_blank(at))
        at = g_utf8_next_char(at);
    while (at < end && is_blank(g_utf8_prev_char(end)))
        end = g_utf8_prev_char(end);
    return (Span){at, end - at};
}

char *span_plain(Span span)
{
    g_autofree char *text = text_plain(span.at, span.length);
    GString *plain = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(plain, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(plain, FALSE);
}

char *span_quote(Span span)
{
    bool is_long = g_utf8_strlen(span.at, (gssize)span.length) > MOST_QUOTED;
    if (is_long)
        span.length = g_utf8_offset_to_pointer(span.at, MOST_QUOTED) - span.at;
    g_autofree char *plain = span_plain(span);
    return g_strdup_printf("\"%s%s\"", plain, is_long ? "..." : "");
}
