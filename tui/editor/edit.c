#include "edit.h"

enum {
    AXES = 2,
    LOOPS = 2,
    LARGEST_CANVAS = 2048,
    FEWEST_TURNS = 2, /* a loop that runs once has no line */
};

LineKind line_kind(const RepselCodeLine *line)
{
    if (line->group < 0)
        return LINE_CANVAS;
    return line->shape >= 0 ? LINE_SHAPE : line->loop >= 0 ? LINE_LOOP : LINE_POSITION;
}

static RepselShape *shape_on(const RepselDrawing *drawing, const RepselCodeLine *line)
{
    return &drawing->groups[line->group].shapes[line->shape];
}

static RepselLoop *loop_on(const RepselDrawing *drawing, const RepselCodeLine *line)
{
    return &drawing->groups[line->group].loops[line->loop];
}

static void resize_canvas(RepselDrawing *drawing, int axis, int size)
{
    drawing->size[axis] = CLAMP(size, 1, LARGEST_CANVAS);
}

void edit_move(RepselDrawing *drawing, const RepselCodeLine *line, int axis, int by)
{
    switch (line_kind(line)) {
    case LINE_CANVAS:
        resize_canvas(drawing, axis, drawing->size[axis] + by);
        break;
    case LINE_LOOP:
        loop_on(drawing, line)->step[axis] += by;
        break;
    case LINE_POSITION:
        drawing->groups[line->group].origin[axis] += by;
        break;
    case LINE_SHAPE:
        shape_on(drawing, line)->from[axis] += by;
        shape_on(drawing, line)->to[axis] += by;
    }
}

/* Moves the far end away from the near one, or back as far as it. */
static void lengthen(RepselShape *shape, int axis, int by)
{
    int reach = shape->to[axis] - shape->from[axis], length = MAX(ABS(reach) + by, 0);
    shape->to[axis] = shape->from[axis] + (reach < 0 ? -length : length);
}

static void grow_shape(RepselShape *shape, int by)
{
    if (shape->kind == REPSEL_SQUARE)
        shape->radius = MAX(shape->radius + by, 0);
    else
        for (int axis = 0; axis < AXES; axis++)
            lengthen(shape, axis, by);
}

void edit_stretch(RepselDrawing *drawing, const RepselCodeLine *line, int axis, int by)
{
    if (line_kind(line) != LINE_SHAPE)
        return;
    RepselShape *shape = shape_on(drawing, line);
    if (shape->kind == REPSEL_SQUARE)
        grow_shape(shape, by);
    else if (shape->kind == REPSEL_DIAGONAL)
        grow_shape(shape, shape->to[axis] < shape->from[axis] ? -by : by);
    else
        shape->to[axis] += by;
}

void edit_grow(RepselDrawing *drawing, const RepselCodeLine *line, int by)
{
    LineKind kind = line_kind(line);
    if (kind == LINE_LOOP)
        loop_on(drawing, line)->count = MAX(loop_on(drawing, line)->count + by, FEWEST_TURNS);
    else if (kind == LINE_SHAPE)
        grow_shape(shape_on(drawing, line), by);
    else if (kind == LINE_CANVAS)
        for (int axis = 0; axis < AXES; axis++)
            edit_move(drawing, line, axis, by);
}

/* The greatest coordinate of any copy of the shape; -1 if there is no copy. */
static int farthest(const RepselGroup *group, const RepselShape *shape, int axis)
{
    int far = shape->kind == REPSEL_SQUARE ? shape->from[axis] + shape->radius
                                           : MAX(shape->from[axis], shape->to[axis]);
    for (int l = 0; l < LOOPS; l++) {
        int first = shape->skip_first[l], last = group->loops[l].count - 1;
        if (first > last)
            return -1;
        far += MAX(first * group->loops[l].step[axis], last * group->loops[l].step[axis]);
    }
    return group->origin[axis] + far;
}

void edit_fit_canvas(RepselDrawing *drawing)
{
    for (int g = 0; g < drawing->n_groups; g++) {
        const RepselGroup *group = &drawing->groups[g];
        for (int s = 0; s < group->n_shapes; s++)
            for (int axis = 0; axis < AXES; axis++) {
                int needed = farthest(group, &group->shapes[s], axis) + 1;
                resize_canvas(drawing, axis, MAX(drawing->size[axis], needed));
            }
    }
}

Memento memento_take(const RepselDrawing *drawing, const RepselCodeLine *line)
{
    Memento memento = {.size = {drawing->size[0], drawing->size[1]}};
    if (line->group >= 0)
        memento.group = drawing->groups[line->group];
    if (line->shape >= 0)
        memento.shape = *shape_on(drawing, line);
    return memento;
}

void memento_restore(const Memento *memento, RepselDrawing *drawing, const RepselCodeLine *line)
{
    memcpy(drawing->size, memento->size, sizeof drawing->size);
    if (line->group >= 0)
        drawing->groups[line->group] = memento->group;
    if (line->shape >= 0)
        *shape_on(drawing, line) = memento->shape;
}

#define SAME(field) (memcmp(a->field, b->field, sizeof a->field) == 0)

bool memento_equal(const Memento *a, const Memento *b)
{
    return SAME(size) && SAME(group.origin) && SAME(group.loops) && SAME(shape.from) &&
           SAME(shape.to) && a->shape.radius == b->shape.radius;
}
