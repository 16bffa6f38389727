/* The interpreter. It is the judge of every candidate, so it shares nothing with any search. */
#include <string.h>

#include "drawing/program.h"

static void fill(const int size[AXES], bool *ink, int x0, int y0, int x1, int y1)
{
    int left = MAX(MIN(x0, x1), 0), right = MIN(MAX(x0, x1), size[X] - 1);
    int top = MAX(MIN(y0, y1), 0), bottom = MIN(MAX(y0, y1), size[Y] - 1);
    for (int y = top; y <= bottom && left <= right; y++)
        memset(ink + (size_t)y * size[X] + left, true, right - left + 1);
}

static void draw_shape(const int size[AXES], bool *ink, const Shape *shape, int x, int y)
{
    int x0 = x + shape->from[X], y0 = y + shape->from[Y], r = shape->radius;
    int x1 = x + shape->to[X], y1 = y + shape->to[Y];
    switch (shape->kind) {
    case REPSEL_SQUARE:
        fill(size, ink, x0 - r, y0 - r, x0 + r, y0 + r);
        break;
    case REPSEL_RECT:
        fill(size, ink, x0, y0, x1, y1);
        break;
    case REPSEL_FRAME:
        fill(size, ink, x0, y0, x0, y1);
        fill(size, ink, x0, y1, x1, y1);
        [[fallthrough]]; /* the other two sides are an elbow */
    case REPSEL_ELBOW:
        fill(size, ink, x0, y0, x1, y0);
        fill(size, ink, x1, y0, x1, y1);
        break;
    case REPSEL_DIAGONAL:
        for (int k = 0; k <= ABS(x1 - x0); k++) {
            int u = x0 + (x1 > x0 ? k : -k), v = y0 + (y1 > y0 ? k : -k);
            fill(size, ink, u, v, u, v);
        }
    }
}

void repsel_drawing_stamp(const RepselDrawing *drawing, int g, int s, bool *ink)
{
    const RepselGroup *group = &drawing->groups[g];
    const Shape *shape = &group->shapes[s];
    const Loop *outer = &group->loops[LOOP_I], *inner = &group->loops[LOOP_J];
    for (int i = shape->skip_first[LOOP_I]; i < outer->count; i++)
        for (int j = shape->skip_first[LOOP_J]; j < inner->count; j++)
            draw_shape(drawing->size, ink, shape,
                       group->origin[X] + i * outer->step[X] + j * inner->step[X],
                       group->origin[Y] + i * outer->step[Y] + j * inner->step[Y]);
}

void repsel_drawing_render(const RepselDrawing *drawing, bool *ink)
{
    memset(ink, false, (size_t)drawing->size[X] * drawing->size[Y]);
    for (int g = 0; g < drawing->n_groups; g++)
        for (int s = 0; s < drawing->groups[g].n_shapes; s++)
            repsel_drawing_stamp(drawing, g, s, ink);
}
