/* A program's number is read as digits of mixed bases, one for each hole. */
#include "drawing/enumerate.h"

#include <math.h>

static int next_digit(guint64 *number, int base)
{
    int digit = (int)(*number % base);
    *number /= base;
    return digit;
}

static void next_point(guint64 *number, int low, int high, int point[AXES])
{
    for (int axis = 0; axis < AXES; axis++)
        point[axis] = low + next_digit(number, high - low + 1);
}

static int shapes_of_kind(const Space *space, RepselShapeKind kind)
{
    int points = (2 * space->max_offset + 1) * (2 * space->max_offset + 1);
    return kind == REPSEL_SQUARE ? points : points * points << LOOPS;
}

double space_size(const Space *space)
{
    return pow(space->max_origin + 1, AXES) *
           pow(space->max_count * pow(space->max_step + 1, AXES), LOOPS) *
           pow(1 + shapes_of_kind(space, REPSEL_SQUARE), space->squares) *
           pow(1 + shapes_of_kind(space, REPSEL_ELBOW), space->elbows);
}

static Shape nth_shape(const Space *space, RepselShapeKind kind, guint64 number)
{
    Shape shape = {kind, .radius = kind == REPSEL_SQUARE ? space->radius : 0};
    next_point(&number, -space->max_offset, space->max_offset, shape.from);
    if (kind == REPSEL_ELBOW)
        next_point(&number, -space->max_offset, space->max_offset, shape.to);
    for (int l = 0; l < LOOPS; l++)
        shape.skip_first[l] = next_digit(&number, 2);
    return shape;
}

static void nth_drawing(const Space *space, guint64 number, Drawing *drawing)
{
    next_point(&number, 0, space->max_origin, drawing->origin);
    for (int l = 0; l < LOOPS; l++) {
        drawing->loops[l].count = 1 + next_digit(&number, space->max_count);
        next_point(&number, 0, space->max_step, drawing->loops[l].step);
    }
    drawing->n_shapes = 0;
    for (int s = 0; s < space->squares + space->elbows; s++) {
        RepselShapeKind kind = s < space->squares ? REPSEL_SQUARE : REPSEL_ELBOW;
        int digit = next_digit(&number, 1 + shapes_of_kind(space, kind));
        if (digit > 0)
            drawing->shapes[drawing->n_shapes++] = nth_shape(space, kind, digit - 1);
    }
}

void space_enumerate(const Space *space, int width, int height,
                     void (*visit)(const Drawing *drawing, void *data), void *data)
{
    Drawing drawing = {.size = {width, height}};
    for (guint64 number = 0, size = (guint64)space_size(space); number < size; number++) {
        nth_drawing(space, number, &drawing);
        visit(&drawing, data);
    }
}
