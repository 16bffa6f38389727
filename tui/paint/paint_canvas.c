#include "paint_canvas.h"

#include <math.h>
#include <string.h>

static size_t area(const RepselPicture *picture)
{
    return (size_t)picture->width * picture->height;
}

static GArray *stroke_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int));
}

Canvas *canvas_new(const RepselPicture *picture)
{
    bool *ink = picture->ink ? g_memdup2(picture->ink, area(picture)) : g_new0(bool, area(picture));
    Canvas *canvas = g_new(Canvas, 1);
    *canvas = (Canvas){.picture = {picture->width, picture->height, .scale = 1, ink},
                       .saved = g_memdup2(ink, area(picture)),
                       .stroke = stroke_new(),
                       .history = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    g_free(canvas->picture.ink);
    g_free(canvas->saved);
    g_array_unref(canvas->stroke);
    g_ptr_array_unref(canvas->history);
    g_free(canvas);
}

bool canvas_ink_at(const Canvas *canvas, Point at)
{
    return canvas->picture.ink[at.y * canvas->picture.width + at.x];
}

Point canvas_nearest(const Canvas *canvas, Point at)
{
    return (Point){CLAMP(at.x, 0, canvas->picture.width - 1),
                   CLAMP(at.y, 0, canvas->picture.height - 1)};
}

static void set(Canvas *canvas, int x, int y, bool ink)
{
    int pixel = y * canvas->picture.width + x;
    if (canvas->picture.ink[pixel] != ink)
        g_array_append_val(canvas->stroke, pixel);
    canvas->picture.ink[pixel] = ink;
}

void canvas_line(Canvas *canvas, Point from, Point to, bool ink)
{
    int across = to.x - from.x, down = to.y - from.y, steps = MAX(ABS(across), ABS(down));
    for (int k = 0; k <= steps; k++) {
        double share = (double)k / MAX(steps, 1);
        set(canvas, from.x + (int)lround(share * across), from.y + (int)lround(share * down), ink);
    }
}

void canvas_frame(Canvas *canvas, Point from, Point to, bool ink)
{
    const Point corners[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
    for (size_t k = 1; k < G_N_ELEMENTS(corners); k++)
        canvas_line(canvas, corners[k - 1], corners[k], ink);
}

void canvas_block(Canvas *canvas, Point from, Point to, bool ink)
{
    for (int y = MIN(from.y, to.y); y <= MAX(from.y, to.y); y++)
        for (int x = MIN(from.x, to.x); x <= MAX(from.x, to.x); x++)
            set(canvas, x, y, ink);
}

/* Both undoes and redoes. */
static void flip(Canvas *canvas, const GArray *stroke)
{
    for (guint k = 0; k < stroke->len; k++)
        canvas->picture.ink[g_array_index(stroke, int, k)] ^= true;
}

void canvas_end_stroke(Canvas *canvas)
{
    if (canvas->stroke->len == 0)
        return;
    g_ptr_array_set_size(canvas->history, (int)canvas->applied++);
    /* A copy, since the stroke keeps the room of the largest shape that was ever tried. */
    g_ptr_array_add(canvas->history,
                    g_array_append_vals(stroke_new(), canvas->stroke->data, canvas->stroke->len));
    g_array_set_size(canvas->stroke, 0);
}

void canvas_drop_stroke(Canvas *canvas)
{
    flip(canvas, canvas->stroke);
    g_array_set_size(canvas->stroke, 0);
}

bool canvas_undo(Canvas *canvas)
{
    if (canvas->applied == 0)
        return false;
    flip(canvas, canvas->history->pdata[--canvas->applied]);
    return true;
}

bool canvas_redo(Canvas *canvas)
{
    if (canvas->applied == canvas->history->len)
        return false;
    flip(canvas, canvas->history->pdata[canvas->applied++]);
    return true;
}

bool canvas_is_unsaved(const Canvas *canvas)
{
    return memcmp(canvas->picture.ink, canvas->saved, area(&canvas->picture)) != 0;
}

void canvas_mark_saved(Canvas *canvas)
{
    memcpy(canvas->saved, canvas->picture.ink, area(&canvas->picture));
}
