#include "legend.h"

#include "text.h"

char legend_membership(const RepselState *state, int example)
{
    if (example == view_focus(state))
        return '@';
    return state->position[example] >= 0 ? '*' : ' ';
}

bool legend_make_room(Pen *legend, int width)
{
    legend->column += legend->column > 0 && legend->face != FACE_MONO;
    if (legend->column > 0 && width > pen_room(legend) && legend->row + 1 < legend->box.height)
        pen_next_line(legend);
    return (legend->column == 0) + width <= pen_room(legend);
}

void legend_entry(Pen *legend, Style style, gunichar mark, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *meaning = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!legend_make_room(legend, 2 + text_width(meaning)))
        return;
    int indent = legend->column == 0;
    char spelled[8] = "";
    g_unichar_to_utf8(mark, spelled);
    pen_write(legend, style, "%*s%s", indent, "", spelled);
    pen_write(legend, STYLE_PLAIN, " %s", meaning);
    pen_write(legend, STYLE_PLAIN, " ");
}

void legend_subset(Pen *legend)
{
    legend_entry(legend, STYLE_CHOSEN, '*', "chosen");
    legend_entry(legend, STYLE_FOCUS, '@', "new");
}

void legend_tone(Pen *legend, Tone tone, const char *meaning)
{
    if (legend->face != FACE_MONO && 2 + text_width(meaning) > pen_room(legend))
        pen_next_line(legend);
    if (legend->column == 0)
        pen_write(legend, STYLE_PLAIN, " ");
    pen_swatch(legend, tone);
    pen_write(legend, STYLE_PLAIN, " %s ", meaning);
}

void legend_ramp(Pen *legend, Tone ramp, const char *low, const char *high)
{
    pen_write(legend, STYLE_PLAIN, " %s ", low);
    for (int level = 0; level < RAMP_LEVELS; level++)
        pen_swatch(legend, ramp + level);
    pen_write(legend, STYLE_PLAIN, " %s ", high);
}
