#include "sketch_view_holes.h"

#include <math.h>

#include "legend.h"
#include "spread.h"

enum { WORD_WIDTH = 7, WIDEST_NAME = 24, WIDEST_SUMMARY = 24 };

static const struct {
    const char *word;
    Style style;
} looks[] = {
    [HOLE_UNKNOWN] = {"", STYLE_FAINT},        [HOLE_GUESSED] = {"guess", STYLE_PLAIN},
    [HOLE_DISPUTED] = {"", STYLE_NUMBER},      [HOLE_AGREED] = {"agreed", STYLE_ACCENT},
    [HOLE_PROVED] = {"proved", STYLE_SUCCESS}, [HOLE_OPEN] = {"open", STYLE_KEYWORD},
};

static int column_of(const Spread *spread, guint k, int width)
{
    return (int)lround(g_array_index(spread->places, double, k) * (width - 1));
}

/* An axis, with a dot for each value and a heavy line from the least to the greatest. */
static void draw_strip(Scene *scene, Box box, const Spread *spread)
{
    guint count = spread->standing == HOLE_GUESSED ? 0 : spread->places->len;
    Style style = looks[spread->standing].style;
    int from = count ? column_of(spread, 0, box.width) : box.width;
    int to = count ? column_of(spread, count - 1, box.width) : 0;
    guint next = 0;
    for (int x = 0; x < box.width; x++) {
        bool dot = false, between = x >= from && x <= to;
        for (; next < count && column_of(spread, next, box.width) <= x; next++)
            dot = true;
        gunichar line = spread->standing == HOLE_OPEN ? U'┄' : U'━';
        scene_glyph(scene, box.x + x, box.y, between ? style : STYLE_FAINT,
                    dot       ? U'●'
                    : between ? line
                              : U'·');
    }
}

/* The value matters more than the end of the name. */
static void write_hole(Scene *scene, Box box, const Spread *spread)
{
    int room = box.width - text_width(spread->summary) - 1;
    Pen pen = pen_in(scene, (Box){box.x, box.y, MAX(room, box.width / 3), 1});
    pen_write(&pen, STYLE_PLAIN, "%s", spread->name);
    pen.box.width = box.width;
    pen.column = MAX(pen.column, room) + 1;
    pen_write(&pen, looks[spread->standing].style, "%s", spread->summary);
}

static void write_standing(Scene *scene, Box box, const Spread *spread)
{
    draw_strip(scene, (Box){box.x, box.y, box.width - WORD_WIDTH, 1}, spread);
    Pen pen = pen_in(scene, box);
    pen_write_right(&pen, looks[spread->standing].style, looks[spread->standing].word);
}

/* Of a name and its summary. */
static int text_columns(const GArray *spreads)
{
    int name = 0, summary = 0;
    for (guint h = 0; h < spreads->len; h++) {
        const Spread *spread = &g_array_index(spreads, Spread, h);
        g_autofree char *printable = text_printable(spread->name);
        name = MAX(name, text_width(printable));
        summary = MAX(summary, text_width(spread->summary));
    }
    return MIN(name, WIDEST_NAME) + 1 + MIN(summary, WIDEST_SUMMARY);
}

/* Each hole takes two lines if there is room, and otherwise its strip has what its text leaves. */
void holes_draw(Scene *scene, Box box, Pen *legend, Scroll *scroll, const RepselState *state)
{
    g_autoptr(GArray) spreads = spreads_of(state);
    int count = (int)spreads->len, text = text_columns(spreads);
    scroll_want(scroll, box, MAX(text + 2, 32), 2 * count);
    int lines = 2 * count <= box.height || box.width < text + WORD_WIDTH + 2 ? 2 : 1;
    int pitch = 3 * count - 1 <= box.height ? 3 : lines;
    int first = scroll_rows(scene, box, scroll, 0, pitch * (count - 1) + lines);
    Box inside = box_inset(box, 1, 0);
    if (count == 0) {
        Pen pen = pen_in(scene, inside);
        pen_wrap(&pen, STYLE_FAINT, "The sketch has no holes.");
    }
    for (int h = 0; h < count; h++) {
        const Spread *spread = &g_array_index(spreads, Spread, h);
        Box name = {inside.x, box.y + h * pitch - first, lines == 2 ? inside.width : text, 1};
        Box strip = lines == 2 ? (Box){inside.x, name.y + 1, inside.width, 1}
                               : (Box){inside.x + text + 1, name.y, inside.width - text - 1, 1};
        if (box_holds(box, name.x, name.y))
            write_hole(scene, name, spread);
        if (box_holds(box, strip.x, strip.y))
            write_standing(scene, strip, spread);
    }
    scroll_omit(scroll, divide_up(box.height, pitch), count, "hole");
    if (state->last->determined)
        legend_entry(legend, STYLE_PLAIN, U'●', "fits the whole table");
    else if (state->committee && state->last->status != REPSEL_UNSATISFIABLE)
        legend_entry(legend, STYLE_PLAIN, U'●', "a member's value");
}

char *holes_in_words(const RepselState *state)
{
    g_autoptr(GArray) spreads = spreads_of(state);
    GString *text = g_string_new(NULL);
    for (guint h = 0; h < spreads->len; h++) {
        const Spread *spread = &g_array_index(spreads, Spread, h);
        const char *word = looks[spread->standing].word;
        if (spread->standing > HOLE_GUESSED)
            g_string_append_printf(text, "%s%s %s%s%s%s",
                                   text->len ? "; " : "Holes: ", spread->name, spread->summary,
                                   *word ? " (" : "", word, *word ? ")" : "");
    }
    return g_string_free(text, text->len == 0);
}
