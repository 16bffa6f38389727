#include "drawing/tidy.h"

#include <stdlib.h>
#include <string.h>

#include "drawing/picture.h"

typedef struct {
    Drawing *drawing;
    const RepselPicture *picture;
    const int *pixels;
    int count;
    bool *canvas;
    bool changed;
} Tidier;

static void adopt(Tidier *tidier, const Drawing *simpler)
{
    if (!drawing_fits(simpler, tidier->picture, tidier->pixels, tidier->count, tidier->canvas))
        return;
    *tidier->drawing = *simpler;
    tidier->changed = true;
}

static void drop_shape(Tidier *tidier, int s)
{
    Drawing simpler = *tidier->drawing;
    memmove(&simpler.shapes[s], &simpler.shapes[s + 1], (--simpler.n_shapes - s) * sizeof(Shape));
    adopt(tidier, &simpler);
}

static void drop_turn(Tidier *tidier, int l)
{
    Drawing simpler = *tidier->drawing;
    if (--simpler.loops[l].count > 0)
        adopt(tidier, &simpler);
}

static void skip_first(Tidier *tidier, int s, int l)
{
    Drawing simpler = *tidier->drawing;
    simpler.shapes[s].skip_first[l] = true;
    if (!tidier->drawing->shapes[s].skip_first[l])
        adopt(tidier, &simpler);
}

/* Pulls the elbow's free end on that axis one pixel towards the bend. */
static void shorten(Tidier *tidier, int s, int axis)
{
    Drawing simpler = *tidier->drawing;
    Shape *elbow = &simpler.shapes[s];
    int *end = axis == X ? &elbow->from[X] : &elbow->to[Y];
    int bend = axis == X ? elbow->to[X] : elbow->from[Y];
    if (*end == bend)
        return;
    *end += *end < bend ? 1 : -1;
    adopt(tidier, &simpler);
}

/* Squares, then elbows by their conditions, so that the code reads in blocks. */
static int in_reading_order(const void *first, const void *second)
{
    const Shape *a = first, *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : memcmp(a->skip_first, b->skip_first, sizeof a->skip_first);
}

/* A loop that runs once has no step, and a lone loop is the outer one. */
static void settle_loops(Drawing *drawing)
{
    for (int l = 0; l < LOOPS; l++)
        if (drawing->loops[l].count == 1)
            drawing->loops[l] = (Loop){.count = 1};
    if (drawing->loops[LOOP_I].count > 1)
        return;
    drawing->loops[LOOP_I] = drawing->loops[LOOP_J];
    drawing->loops[LOOP_J] = (Loop){.count = 1};
    for (Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->n_shapes; shape++) {
        shape->skip_first[LOOP_I] = shape->skip_first[LOOP_J];
        shape->skip_first[LOOP_J] = false;
    }
}

/* Moves the origin as near to the first shape as the space allows, which makes the numbers small.
 */
static void recentre(Drawing *drawing, const Space *space, int axis)
{
    int move = drawing->n_shapes ? drawing->shapes[0].from[axis] : -space->max_origin;
    move = CLAMP(move, -drawing->origin[axis], space->max_origin - drawing->origin[axis]);
    int *coordinates[2 * MAX_SHAPES], count = 0;
    for (Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->n_shapes; shape++) {
        coordinates[count++] = &shape->from[axis];
        if (shape->kind == REPSEL_ELBOW)
            coordinates[count++] = &shape->to[axis];
    }
    for (int k = 0; k < count; k++)
        move =
            CLAMP(move, *coordinates[k] - space->max_offset, *coordinates[k] + space->max_offset);
    drawing->origin[axis] += move;
    for (int k = 0; k < count; k++)
        *coordinates[k] -= move;
}

void drawing_tidy(Drawing *drawing, const Space *space, const RepselPicture *picture,
                  const int *pixels, int count)
{
    g_autofree bool *canvas = g_new(bool, picture_area(picture));
    for (Tidier tidier = {drawing, picture, pixels, count, canvas, true}; tidier.changed;) {
        tidier.changed = false;
        for (int s = drawing->n_shapes - 1; s >= 0; s--)
            drop_shape(&tidier, s);
        for (int l = 0; l < LOOPS; l++)
            drop_turn(&tidier, l);
        for (int s = 0; s < drawing->n_shapes; s++) {
            if (drawing->shapes[s].kind != REPSEL_ELBOW)
                continue;
            for (int l = 0; l < LOOPS; l++)
                skip_first(&tidier, s, l);
            for (int axis = 0; axis < AXES; axis++)
                shorten(&tidier, s, axis);
        }
    }
    settle_loops(drawing);
    qsort(drawing->shapes, drawing->n_shapes, sizeof(Shape), in_reading_order);
    for (int axis = 0; axis < AXES; axis++)
        recentre(drawing, space, axis);
}
