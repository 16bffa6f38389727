#include "panel.h"

#include "legend.h"

enum { AMPLE = 1000, TRIES = 6 };

static Fit draw_content(Scene *scene, Box inside, Pen *legend, const Panel *panel)
{
    Fit fit = {.across = panel->across, .alone = panel->alone};
    Scroll scroll = {.fit = &fit};
    legend->face = FACE_NOTE;
    if (panel->draw)
        panel->draw(scene, inside, legend, &scroll, panel->subject);
    else
        view_draw_content(scene, inside, legend, panel->layer, &scroll, panel->state);
    if (*fit.omission.text && legend_make_room(legend, text_width(fit.omission.text) + 3))
        pen_write(legend, STYLE_FAINT, " (%s)", fit.omission.text);
    return fit;
}

Scene *panel_sheet(void)
{
    Scene *scene = scene_new(0, 0);
    scene->vector = true;
    return scene;
}

/* Draws the content to be thrown away, and the legend in `legends`. */
static Fit rehearse(const Panel *panel, Size size, Scene *legends)
{
    g_autoptr(Scene) scene = panel_sheet();
    Pen legend = pen_in(legends, (Box){0, 0, AMPLE, 1});
    return draw_content(scene, (Box){0, 0, size.columns, size.rows}, &legend, panel);
}

Size panel_measure(const Panel *panel, Size least, Size most)
{
    g_autoptr(Scene) legends = panel_sheet();
    Size size = least;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        Fit fit = rehearse(panel, size, legends);
        Size grown = {MIN(size.columns + fit.columns, most.columns),
                      MIN(size.rows + fit.rows, most.rows)};
        if (grown.columns <= size.columns && grown.rows <= size.rows)
            break;
        size = size_max(size, grown);
    }
    return size;
}

char *panel_legend(const Panel *panel, Size size)
{
    g_autoptr(Scene) legends = panel_sheet();
    rehearse(panel, size, legends);
    GString *words = g_string_new(NULL);
    for (guint k = 0; k < legends->items->len; k++) {
        const Item *item = &g_array_index(legends->items, Item, k);
        g_string_append(words, item->text ? item->text : "");
    }
    return g_string_free(words, FALSE);
}

static int extend(Scene *scene, int columns, int rows)
{
    scene->width = MAX(scene->width, columns);
    scene->height = MAX(scene->height, rows);
    return rows;
}

int panel_draw(Scene *scene, Box box, int legend_columns, const Panel *panel)
{
    scene_frame(scene, box);
    Pen legend = pen_in(scene, (Box){box.x, box.y + box.height, legend_columns, AMPLE});
    draw_content(scene, box_inset(box, 1, 1), &legend, panel);
    int legend_rows = legend_columns && legend.column ? legend.row + 1 : 0;
    return extend(scene, box.x + box.width, legend.box.y + legend_rows);
}

int panel_write(Scene *scene, int x, int y, int columns, Face face, Style style, const char *text)
{
    Pen pen = pen_in(scene, (Box){x + 1, y, columns - 1, AMPLE});
    pen.face = face;
    pen_wrap(&pen, style, text);
    return extend(scene, x + columns, y + pen.row + 1);
}
