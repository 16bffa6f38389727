#include "lens.h"

#include <math.h>

#include "map_blend.h"
#include "map_cells.h"

enum { CLOSEST_SPAN = 8 }; /* pixels across at the greatest zoom */
enum { PLAIN_PIXEL = 3 };  /* columns that make a pixel hard to miss */

static int greatest_zoom(const RepselPicture *picture)
{
    int zoom = 0;
    while (MAX(picture->width, picture->height) >> (zoom + 1) >= CLOSEST_SPAN)
        zoom++;
    return zoom;
}

/* Where a window of `span` pixels starts. It starts on a whole dot, or blends would shimmer as it
 * moved. */
static int window_start(int centre, int span, int size, int shrink)
{
    int start = CLAMP(centre - span / 2, 0, size - span);
    return start == size - span ? start : start - start % shrink;
}

/* Turns what the user has scrolled into a place in the picture, which panes of any size share. */
static void pan(Scroll *scroll, Box window, const RepselPicture *picture, double dots_a_pixel)
{
    Camera *camera = &scroll->camera;
    const int moves[] = {scroll->x, 2 * scroll->y}, spans[] = {window.width, window.height};
    const int sizes[] = {picture->width, picture->height};
    for (int axis = 0; axis < 2; axis++) {
        int least = spans[axis] / 2, most = sizes[axis] - spans[axis] + least;
        int pixels = (int)copysign(ceil(ABS(moves[axis]) / dots_a_pixel), moves[axis]);
        int centre = CLAMP(camera->centre[axis], least, most) + pixels;
        camera->centre[axis] = CLAMP(centre, least, most);
    }
    camera->pinned = true;
}

static void write_caption(Camera *camera, Box window, int magnify, int shrink)
{
    Phrase *caption = &camera->caption;
    *caption = (Phrase){""};
    if (camera->zoom)
        g_snprintf(caption->text, sizeof caption->text, " %d:%d %d,%d ", magnify, shrink,
                   window.x + window.width / 2, window.y + window.height / 2);
    else if (shrink > 1)
        g_snprintf(caption->text, sizeof caption->text, " 1:%d ", shrink);
}

/* A figure has every pixel, and asks for a point each. */
static Lens open_whole(Box box, const Scroll *scroll, const RepselPicture *picture)
{
    Box window = {0, 0, picture->width, picture->height};
    scroll_want(scroll, box, divide_up(window.width, CELL_WIDTH),
                divide_up(window.height, CELL_HEIGHT));
    return (Lens){box, window, 1, picture->width, -1, g_malloc_n(window.width, window.height)};
}

Lens lens_open(Box box, Scroll *scroll, const RepselPicture *picture, Pixel focus)
{
    if (scroll->fit)
        return open_whole(box, scroll, picture);
    Camera *camera = &scroll->camera;
    camera->zoom = MIN(camera->zoom, greatest_zoom(picture));
    int across = box.width << camera->zoom, down = 2 * box.height << camera->zoom;
    int magnify = MAX(MIN(across / picture->width, down / picture->height), 1);
    int shrink = MAX(divide_up(picture->width, across), divide_up(picture->height, down));
    Box window = {.width = CLAMP(box.width * shrink / magnify, 1, picture->width),
                  .height = CLAMP(2 * box.height * shrink / magnify, 1, picture->height)};

    int pointer = scroll->pointing ? scroll->pointer : -1;
    if (pointer >= 0)
        focus = pixel_numbered(picture, pointer);
    if (!camera->pinned || !camera->zoom)
        *camera = (Camera){.zoom = camera->zoom, .centre = {focus.x, focus.y}};
    if (camera->zoom && (scroll->x || scroll->y))
        pan(scroll, window, picture, (double)magnify / shrink);
    scroll->x = scroll->y = 0;
    window.x = window_start(camera->centre[0], window.width, picture->width, shrink);
    window.y = window_start(camera->centre[1], window.height, picture->height, shrink);
    write_caption(camera, window, magnify, shrink);
    return (Lens){
        box, window, shrink, picture->width, pointer, g_malloc_n(window.width, window.height)};
}

void lens_mark(const Lens *lens, Pixel pixel, Tone tone)
{
    Box window = lens->window;
    int x = pixel.x - window.x, y = pixel.y - window.y;
    if (x >= 0 && y >= 0 && x < window.width && y < window.height)
        lens->tones[y * window.width + x] = tone;
}

/* One dot is easily missed, so arrows on the pane's border give its column and row. */
static void aim(Scene *scene, const Lens *lens, Box map, Pixel pixel)
{
    Box window = lens->window;
    if (!box_holds(window, pixel.x, pixel.y) || map.width >= PLAIN_PIXEL * window.width)
        return;
    int dots = MIN(2 * map.height, MAX(map.width * window.height / window.width, 1));
    int x = (2 * (pixel.x - window.x) + 1) * map.width / (2 * window.width);
    int y = (2 * (pixel.y - window.y) + 1) * dots / (4 * window.height);
    scene_glyph(scene, lens->box.x - 1, map.y + y, STYLE_SUCCESS, U'►');
    if (!scene_has_text_at(scene, map.x + x, lens->box.y - 1)) /* the pane's title */
        scene_glyph(scene, map.x + x, lens->box.y - 1, STYLE_SUCCESS, U'▼');
}

void lens_show(Lens *lens, Scene *scene, Tone ramp)
{
    Pixel pointed = {lens->pointer % lens->stride, lens->pointer / lens->stride};
    if (lens->pointer >= 0)
        lens_mark(lens, pointed, TONE_POINTER);
    g_autofree guint8 *tones = g_steal_pointer(&lens->tones);
    int width = lens->window.width, height = lens->window.height, shrink = lens->shrink;
    Item map = {ITEM_MAP, lens->box, .columns = divide_up(width, shrink),
                .rows = divide_up(height, shrink)};
    guint8 *dots = scene_map(scene, map.box, map.columns, map.rows);
    if (shrink == 1)
        memcpy(dots, tones, (size_t)width * height);
    else
        map_blend(tones, width, height, shrink, ramp, dots);
    Box taken = map_fit(&map).box;
    scene_spot_pixels(scene, taken, lens->window, lens->stride);
    if (lens->pointer >= 0)
        aim(scene, lens, taken, pointed);
}
