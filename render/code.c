#include "code.h"

#include "text.h"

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

void code_write(Pen *pen, const char *line)
{
    for (const char *end = line; *line && pen_room(pen) > 0; line = end) {
        while (*end && is_word_part(*end) == is_word_part(*line))
            end++;
        g_autofree char *token = g_strndup(line, end - line);
        pen_write(pen, style_of(token, *end), "%s", token);
    }
}

static void draw_line(Pen *pen, const char *line, int skipped)
{
    const char *rest = line;
    for (; *rest && skipped > 0; rest = g_utf8_next_char(rest))
        skipped -= text_char_width(g_utf8_get_char(rest));
    if (*line == '#')
        pen_write(pen, STYLE_FAINT, "%s", rest);
    else
        code_write(pen, rest);
}

void code_draw(Scene *scene, Box box, Scroll *scroll, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(valid), "\n", -1);
    int count = (int)g_strv_length(lines), widest = 0;
    for (int k = 0; k < count; k++)
        widest = MAX(widest, text_width(lines[k]));
    scroll_want(scroll, box, widest + 2, count);
    scroll_omit(scroll, box.height, count, "line");
    Pen pen = pen_in(scene, box_inset(box, 1, 0));
    int first = scroll_rows(scene, box, scroll, 0, count);
    int skipped = scroll_first(&scroll->x, 0, widest, pen.box.width);
    for (int k = first; k < MIN(count, first + box.height); k++) {
        draw_line(&pen, lines[k], skipped);
        if (text_width(lines[k]) - skipped > pen.box.width)
            scene_glyph(scene, box.x + box.width - 1, box.y + pen.row, STYLE_ACCENT, U'►');
        pen_next_line(&pen);
    }
}
