#include "text.h"

#include <math.h>
#include <string.h>

char *text_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(printable, g_unichar_isprint(character) ? character : '?');
    }
    return g_string_free(printable, FALSE);
}

int text_char_width(gunichar character)
{
    return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
}

int text_width(const char *text)
{
    int width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        width += text_char_width(g_utf8_get_char(at));
    return width;
}

char *text_shorten(const char *text, int width)
{
    if (text_width(text) <= width)
        return g_strdup(text);
    const char *end = text;
    for (int used = 1; (used += text_char_width(g_utf8_get_char(end))) <= width;)
        end = g_utf8_next_char(end);
    return g_strdup_printf("%.*s%s", (int)(end - text), text, width > 0 ? "…" : "");
}

GBytes *text_to_bytes(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}

G_GNUC_PRINTF(1, 2) static Phrase phrase(const char *format, ...)
{
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Phrase phrase_count(int count, const char *noun)
{
    return phrase("%d %s%s", count, noun, count == 1 ? "" : "s");
}

Phrase phrase_percent(double probability)
{
    double percent = floor(100 * probability + 1e-4);
    if (percent < 1)
        return phrase("<1%%");
    return probability >= 0.995 && probability < 1 ? phrase(">99%%") : phrase("%.0f%%", percent);
}

Phrase phrase_seconds(double seconds)
{
    if (seconds >= 1)
        return phrase("%.1f s", seconds);
    return phrase("%.*f ms", seconds < 0.0001 ? 2 : seconds < 0.01, 1000 * seconds);
}

Phrase phrase_number(double number)
{
    if (number >= 1e12)
        return phrase("%.1e", number);
    Phrase digits = phrase("%.0f", number), grouped = {};
    char *out = grouped.text;
    for (size_t k = 0, count = strlen(digits.text); k < count; k++) {
        if (k > 0 && (count - k) % 3 == 0)
            *out++ = ',';
        *out++ = digits.text[k];
    }
    return grouped;
}
