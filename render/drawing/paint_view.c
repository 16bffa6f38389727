#include "paint_view.h"

enum {
    NARROW_SIDEBAR = 14, /* what 80 columns leave beside a picture of 32 */
    WIDE_SIDEBAR = 34,
    WIDE_SCREEN = 100,
    KEY_COLUMNS = 6,
    GRID = 4, /* the side of the background's squares */
};

static int sidebar_width(const Scene *scene)
{
    return scene->width < WIDE_SCREEN ? NARROW_SIDEBAR : WIDE_SIDEBAR;
}

static int follow(int first, int shown, int cursor, int count)
{
    first = CLAMP(first, cursor - shown + 1, cursor);
    return CLAMP(first, 0, count - shown);
}

void viewport_follow(Viewport *viewport, const Scene *scene, const RepselPicture *picture,
                     Point cursor)
{
    Box room = box_inset((Box){0, 0, scene->width - sidebar_width(scene), scene->height - 1}, 1, 1);
    int columns = MAX(room.width / 2, 1), rows = MAX(room.height, 1);
    int zoom = MAX(MIN(columns / picture->width, rows / picture->height), 1);
    columns = MIN(columns, picture->width);
    rows = MIN(rows, picture->height);
    Box pixels = {follow(viewport->pixels.x, columns, cursor.x, picture->width),
                  follow(viewport->pixels.y, rows, cursor.y, picture->height), columns, rows};
    *viewport = (Viewport){pixels, {room.x, room.y, 2 * zoom * columns, zoom * rows}, zoom};
}

static int pixel_along(int offset, int cells_each, int shown)
{
    return offset < 0 ? -1 : MIN(offset / cells_each, shown);
}

Point viewport_pixel_at(const Viewport *viewport, Point cell)
{
    Box pixels = viewport->pixels, cells = viewport->cells;
    return (Point){pixels.x + pixel_along(cell.x - cells.x, 2 * viewport->zoom, pixels.width),
                   pixels.y + pixel_along(cell.y - cells.y, viewport->zoom, pixels.height)};
}

bool viewport_locate(const Viewport *viewport, Point cell, Point *side)
{
    Box cells = viewport->cells;
    *side = (Point){(cell.x >= cells.x + cells.width) - (cell.x < cells.x),
                    (cell.y >= cells.y + cells.height) - (cell.y < cells.y)};
    return box_holds(box_inset(cells, -1, -1), cell.x, cell.y);
}

/* Draws a part of the picture, on a background that is lighter where `lit` says so. */
static void draw_pixels(Scene *scene, Box box, const PaintFrame *frame, Box part,
                        bool (*lit)(const PaintFrame *frame, Point at))
{
    guint8 *tone = scene_map(scene, box, part.width, part.height);
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++) {
            bool ink = frame->picture->ink[y * frame->picture->width + x];
            if (x == frame->cursor.x && y == frame->cursor.y)
                *tone++ = ink ? TONE_CHOSEN_INK : TONE_FOCUS;
            else if (ink)
                *tone++ = TONE_INK;
            else
                *tone++ = lit(frame, (Point){x, y}) ? TONE_BLANK_IN_SIGHT : TONE_BLANK;
        }
}

static bool is_on_light_square(const PaintFrame *, Point at)
{
    return (at.x / GRID + at.y / GRID) % 2;
}

static bool is_in_view(const PaintFrame *frame, Point at)
{
    return box_holds(frame->viewport->pixels, at.x, at.y);
}

/* An arrow on each border past which the picture goes on. */
static void mark_hidden_sides(Scene *scene, Box pane, Box shown, const RepselPicture *picture)
{
    int x = pane.x + pane.width * 3 / 4, y = pane.y + pane.height / 2;
    if (shown.y > 0)
        scene_glyph(scene, x, pane.y, STYLE_ACCENT, U'▲');
    if (shown.y + shown.height < picture->height)
        scene_glyph(scene, x, pane.y + pane.height - 1, STYLE_ACCENT, U'▼');
    if (shown.x > 0)
        scene_glyph(scene, pane.x, y, STYLE_ACCENT, U'◄');
    if (shown.x + shown.width < picture->width)
        scene_glyph(scene, pane.x + pane.width - 1, y, STYLE_ACCENT, U'►');
}

/* Returns the pane. */
static Box draw_canvas(Scene *scene, const PaintFrame *frame)
{
    const RepselPicture *picture = frame->picture;
    Box pane = box_inset(frame->viewport->cells, -1, -1);
    g_autofree char *title = g_strdup_printf("Paint %dx%d%s", picture->width, picture->height,
                                             frame->unsaved ? ", unsaved" : "");
    draw_pixels(scene, scene_pane(scene, pane, title), frame, frame->viewport->pixels,
                is_on_light_square);
    mark_hidden_sides(scene, pane, frame->viewport->pixels, picture);
    Point cursor = frame->cursor;
    Pen border = pen_in(scene, (Box){pane.x + 1, pane.y + pane.height - 1, pane.width - 2, 1});
    pen_write(&border, STYLE_PLAIN, " (%d,%d) %s ", cursor.x, cursor.y,
              picture->ink[cursor.y * picture->width + cursor.x] ? "ink" : "blank");
    return pane;
}

static void draw_sidebar(Scene *scene, Box box, const PaintFrame *frame)
{
    Pen pen = pen_in(scene, box);
    for (guint k = 0; k < frame->hints->len; k++) {
        const PaintHint *hint = &g_array_index(frame->hints, PaintHint, k);
        pen_write(&pen, STYLE_ACCENT, "%s", hint->key);
        pen.column = KEY_COLUMNS;
        pen_write(&pen, hint->current ? STYLE_CURRENT : STYLE_PLAIN, "%s", hint->word);
        pen_next_line(&pen);
    }
    Box whole = {0, 0, frame->picture->width, frame->picture->height};
    Box shown = frame->viewport->pixels;
    Box rest = {box.x, box.y + pen.row, box.width, box.height - pen.row};
    if ((shown.width < whole.width || shown.height < whole.height) && !box_is_empty(rest))
        draw_pixels(scene, rest, frame, whole, is_in_view);
}

void paint_view_draw(Scene *scene, const PaintFrame *frame)
{
    Box pane = draw_canvas(scene, frame);
    int left = pane.x + pane.width + 1;
    draw_sidebar(scene, (Box){left, 0, sidebar_width(scene) - 1, scene->height - 1}, frame);
    Pen footer = pen_in(scene, (Box){0, scene->height - 1, scene->width, 1});
    if (frame->notice)
        pen_write(&footer, STYLE_STRONG, "%s", frame->notice);
    else
        pen_write(&footer, STYLE_PLAIN, "%s", frame->advice);
}
