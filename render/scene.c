#include "scene.h"

#include <string.h>

#include "text.h"

static void clear_item(gpointer data)
{
    Item *item = data;
    g_free(item->text);
    g_free(item->tones);
}

Scene *scene_new(int width, int height)
{
    Scene *scene = g_new(Scene, 1);
    *scene = (Scene){width, height, .items = g_array_new(FALSE, FALSE, sizeof(Item))};
    g_array_set_clear_func(scene->items, clear_item);
    return scene;
}

void scene_free(Scene *scene)
{
    g_array_unref(scene->items);
    g_free(scene);
}

static void add(Scene *scene, Item item)
{
    g_array_append_val(scene->items, item);
}

void scene_frame(Scene *scene, Box box)
{
    add(scene, (Item){ITEM_FRAME, box, .style = STYLE_FAINT});
}

Box scene_pane(Scene *scene, Box box, const char *title)
{
    scene_frame(scene, box);
    Pen pen = pen_in(scene, box_inset(box, 1, 0));
    pen_write(&pen, STYLE_STRONG, " %s ", title);
    return box_inset(box, 1, 1);
}

Pen scene_dialog(Scene *scene, int width, int height, const char *title)
{
    width = MIN(width, scene->width);
    height = MIN(height, scene->height);
    /* What shows around a dialog takes no clicks. */
    add(scene, (Item){ITEM_SPOT, .box = {0, 0, scene->width, scene->height}});
    Box box = {(scene->width - width) / 2, (scene->height - height) / 2, width, height};
    return pen_in(scene, box_inset(scene_pane(scene, box, title), 1, 0));
}

guint8 *scene_map(Scene *scene, Box box, int columns, int rows)
{
    guint8 *tones = g_malloc0_n(columns, rows);
    add(scene, (Item){ITEM_MAP, box, .tones = tones, .columns = columns, .rows = rows});
    return tones;
}

void scene_bar(Scene *scene, Box box, Style style, double share)
{
    add(scene, (Item){ITEM_BAR, box, style, .share = share});
}

void scene_glyph(Scene *scene, int x, int y, Style style, gunichar glyph)
{
    add(scene, (Item){ITEM_GLYPH, {x, y, 1, 1}, style, .glyph = glyph});
}

void scene_stripe(Scene *scene, Box box, Style style, double share, bool shaded)
{
    add(scene, (Item){ITEM_STRIPE, box, style, .shaded = shaded, .share = share});
}

void scene_curve(Scene *scene, Style style, SceneCurve curve)
{
    add(scene, (Item){ITEM_CURVE, .style = style, .curve = curve});
}

void scene_node(Scene *scene, Style style, SceneNode node, const char *text)
{
    add(scene, (Item){ITEM_NODE, .style = style, .text = text_printable(text), .node = node});
}

bool scene_has_text_at(const Scene *scene, int x, int y)
{
    for (guint k = 0; k < scene->items->len; k++) {
        const Item *item = &g_array_index(scene->items, Item, k);
        if (item->kind == ITEM_TEXT && box_holds(item->box, x, y))
            return true;
    }
    return false;
}

void scene_spot(Scene *scene, Box box, SpotKind kind, int value)
{
    add(scene, (Item){ITEM_SPOT, box, .spot = {kind, value, value}});
}

void scene_spot_pixels(Scene *scene, Box box, Box window, int picture_width)
{
    add(scene, (Item){ITEM_SPOT, box, .columns = picture_width, .spot = {.kind = SPOT_EXAMPLE},
                      .window = window});
}

/* A cell is two dots tall. */
static int pixel_at_dot(const Item *item, int x, int y)
{
    Box box = item->box, window = item->window;
    int dots = MIN(2 * box.height, MAX(box.width * window.height / window.width, 1));
    int column = window.x + (x - box.x) * window.width / box.width;
    int row = window.y + MIN((y - 2 * box.y) * window.height / dots, window.height - 1);
    return row * item->columns + column;
}

Spot scene_spot_at(const Scene *scene, int x, int y)
{
    for (guint k = scene->items->len; k-- > 0;) {
        const Item *item = &g_array_index(scene->items, Item, k);
        if (!box_holds(item->box, x, y) || (item->kind != ITEM_SPOT && item->kind != ITEM_FRAME))
            continue;
        if (box_is_empty(item->window))
            return item->spot;
        return (Spot){SPOT_EXAMPLE, pixel_at_dot(item, x, 2 * y), pixel_at_dot(item, x, 2 * y + 1)};
    }
    return (Spot){};
}

int pen_room(const Pen *pen)
{
    return pen->row < pen->box.height ? MAX(pen->box.width - pen->column, 0) : 0;
}

static Box advance(Pen *pen, int width)
{
    Box box = {pen->box.x + pen->column, pen->box.y + pen->row, width, 1};
    pen->column += width;
    return box;
}

static void add_text(Pen *pen, Item item, const char *text)
{
    g_autofree char *printable = text_printable(text);
    item.text = text_shorten(printable, pen_room(pen));
    item.box = advance(pen, text_width(item.text));
    item.face = pen->face;
    add(pen->scene, item);
}

void pen_write(Pen *pen, Style style, const char *format, ...)
{
    if (pen_room(pen) == 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_text(pen, (Item){ITEM_TEXT, .style = style}, raw);
}

void pen_shade(Pen *pen, Tone tone, const char *text)
{
    add_text(pen, (Item){ITEM_TEXT, .shaded = true, .tone = tone}, text);
}

void pen_write_right(Pen *pen, Style style, const char *text)
{
    if (text_width(text) > pen_room(pen))
        return;
    pen->column = pen->box.width - text_width(text);
    pen_write(pen, style, "%s", text);
}

void pen_wrap(Pen *pen, Style style, const char *text)
{
    g_autofree char *printable = text_printable(text);
    g_auto(GStrv) words = g_strsplit(printable, " ", -1);
    for (char **word = words; *word; word++) {
        bool last_line = pen->row + 1 >= pen->box.height;
        if (pen->column > 0 && !last_line && text_width(*word) >= pen_room(pen))
            pen_next_line(pen);
        pen_write(pen, style, "%s%s", pen->column ? " " : "", *word);
    }
}

void pen_swatch(Pen *pen, Tone tone)
{
    if (pen_room(pen) > 0)
        memset(scene_map(pen->scene, advance(pen, 1), 1, 2), tone, 2);
}

void pen_spot(const Pen *pen, int from, SpotKind kind, int value)
{
    if (pen->row < pen->box.height)
        scene_spot(pen->scene,
                   (Box){pen->box.x + from, pen->box.y + pen->row, pen->column - from, 1}, kind,
                   value);
}

void pen_button(Pen *pen, int key, const char *label, const char *word)
{
    pen->column += pen->column ? 2 : 0;
    int from = pen->column;
    pen_write(pen, STYLE_ACCENT, "%s", label);
    pen_write(pen, STYLE_PLAIN, " %s", word);
    pen_spot(pen, from, SPOT_KEY, key);
}

void pen_next_line(Pen *pen)
{
    pen->column = 0;
    pen->row++;
}
