/* The interpreter. It is the judge of every candidate, so it shares nothing with the encoding. */
#include "drawing/program.h"

#include <string.h>

static void fill(const Drawing *drawing, bool *ink, int x0, int y0, int x1, int y1)
{
    int left = MAX(MIN(x0, x1), 0), right = MIN(MAX(x0, x1), drawing->size[X] - 1);
    int top = MAX(MIN(y0, y1), 0), bottom = MIN(MAX(y0, y1), drawing->size[Y] - 1);
    for (int x = left; x <= right; x++)
        for (int y = top; y <= bottom; y++)
            ink[y * drawing->size[X] + x] = true;
}

static void draw_shape(const Drawing *drawing, bool *ink, const Shape *shape, int x, int y)
{
    int x0 = x + shape->from[X], y0 = y + shape->from[Y], r = shape->radius;
    if (shape->kind == SHAPE_SQUARE) {
        fill(drawing, ink, x0 - r, y0 - r, x0 + r, y0 + r);
        return;
    }
    int x1 = x + shape->to[X], y1 = y + shape->to[Y];
    fill(drawing, ink, x0, y0, x1, y0);
    fill(drawing, ink, x1, y0, x1, y1);
}

void drawing_render(const Drawing *drawing, bool *ink)
{
    memset(ink, false, (size_t)drawing->size[X] * drawing->size[Y]);
    const Loop *outer = &drawing->loops[LOOP_I], *inner = &drawing->loops[LOOP_J];
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->n_shapes; shape++)
        for (int i = shape->skip_first[LOOP_I]; i < outer->count; i++)
            for (int j = shape->skip_first[LOOP_J]; j < inner->count; j++)
                draw_shape(drawing, ink, shape,
                           drawing->origin[X] + i * outer->step[X] + j * inner->step[X],
                           drawing->origin[Y] + i * outer->step[Y] + j * inner->step[Y]);
}

bool drawing_fits(const Drawing *drawing, const RepselPicture *picture, const int *pixels,
                  int count, bool *canvas)
{
    drawing_render(drawing, canvas);
    for (int k = 0; k < count; k++)
        if (canvas[pixels[k]] != picture->ink[pixels[k]])
            return false;
    return true;
}
