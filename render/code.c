#include "code.h"

static const char *const keywords[] = {"for", "in", "if", "and", NULL};

static bool is_word_part(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

static Style style_of(const char *token, char next)
{
    if (g_ascii_isdigit(*token))
        return STYLE_NUMBER;
    if (g_strv_contains(keywords, token))
        return STYLE_KEYWORD;
    return is_word_part(*token) && next == '(' ? STYLE_ACCENT : STYLE_PLAIN;
}

static void draw_line(Pen *pen, const char *line)
{
    for (const char *end = line; *line; line = end) {
        while (*end && is_word_part(*end) == is_word_part(*line))
            end++;
        g_autofree char *token = g_strndup(line, end - line);
        pen_write(pen, style_of(token, *end), "%s", token);
    }
}

void code_draw(Pen *pen, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int count = (int)g_strv_length(lines) - 1; /* nothing follows the last newline */
    int shown = count <= pen->box.height ? count : pen->box.height - 1;
    for (int k = 0; k < shown; k++) {
        draw_line(pen, lines[k]);
        pen_next_line(pen);
    }
    if (shown < count)
        pen_write(pen, STYLE_FAINT, "… %d more lines", count - shown);
}
