#include "field.h"

#include "text.h"

bool field_press(GString *text, Key key)
{
    if (key == PRESS_BACKSPACE) {
        const char *last = g_utf8_find_prev_char(text->str, text->str + text->len);
        g_string_truncate(text, last ? last - text->str : 0);
    } else if (key == PRESS_CONTROL('u')) {
        g_string_truncate(text, 0);
    } else if (key_is_character(key)) {
        g_string_append_unichar(text, key);
    } else {
        return false;
    }
    return true;
}

void field_draw(Pen *pen, Style style, const char *text)
{
    g_autofree char *printable = text_printable(text);
    const char *shown = printable;
    while (*shown && text_width(shown) >= pen_room(pen))
        shown = g_utf8_next_char(shown);
    pen_write(pen, style, "%s", shown);
    pen_write(pen, STYLE_CURRENT, " ");
}

char *field_path(const char *text)
{
    return g_str_has_prefix(text, "~/") ? g_strconcat(g_get_home_dir(), text + 1, NULL)
                                        : g_strdup(text);
}
