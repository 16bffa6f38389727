#include "drawing/space.h"

#include "random.h"

const Space paper_space = {
    .canvas = 32,
    .max_origin = 10,
    .max_step = 10,
    .max_count = 2,
    .max_offset = 10,
    .squares = 2,
    .elbows = 2,
    .radius = 2,
    .min_ink = 100,
    .guesses = 12,
};

const Space gallery_space = {
    .canvas = 32,
    .max_origin = 10,
    .max_step = 10,
    .max_count = 3,
    .max_offset = 10,
    .squares = 3,
    .elbows = 4,
    .radius = 2,
    .min_ink = 100,
    .guesses = 64,
};

/* Small enough to count. */
const Space tiny_space = {
    .canvas = 8,
    .max_origin = 1,
    .max_step = 4,
    .max_count = 2,
    .max_offset = 2,
    .squares = 1,
    .radius = 1,
    .min_ink = 12,
    .guesses = 2,
};

void sample_point(int point[AXES], int low, int high, GRand *random)
{
    for (int axis = 0; axis < AXES; axis++)
        point[axis] = random_between(random, low, high);
}

static Shape sample_shape(const Space *space, RepselShapeKind kind, GRand *random)
{
    Shape shape = {.kind = kind};
    sample_point(shape.from, -space->max_offset, space->max_offset, random);
    if (kind == REPSEL_SQUARE) {
        shape.radius = space->radius;
        return shape;
    }
    sample_point(shape.to, -space->max_offset, space->max_offset, random);
    for (int l = 0; l < LOOPS; l++)
        shape.skip_first[l] = g_rand_boolean(random);
    return shape;
}

static Drawing sample_any(const Space *space, GRand *random)
{
    Drawing drawing = {.size = {space->canvas, space->canvas},
                       .n_shapes = space->squares + space->elbows};
    sample_point(drawing.origin, 0, space->max_origin, random);
    for (int l = 0; l < LOOPS; l++) {
        drawing.loops[l].count = random_between(random, 1, space->max_count);
        sample_point(drawing.loops[l].step, 0, space->max_step, random);
    }
    for (int s = 0; s < drawing.n_shapes; s++)
        drawing.shapes[s] =
            sample_shape(space, s < space->squares ? REPSEL_SQUARE : REPSEL_ELBOW, random);
    return drawing;
}

Drawing space_sample(const Space *space, GRand *random)
{
    int n_pixels = space->canvas * space->canvas;
    g_autofree bool *canvas = g_new(bool, n_pixels);
    for (;;) {
        Drawing drawing = sample_any(space, random);
        drawing_render(&drawing, canvas);
        int ink = 0;
        for (int p = 0; p < n_pixels; p++)
            ink += canvas[p];
        /* With ink in the majority, the picture would be read back inverted. */
        if (ink >= space->min_ink && 2 * ink <= n_pixels)
            return drawing;
    }
}

void space_mutate(const Space *space, Drawing *drawing, GRand *random)
{
    int part = random_between(random, 0, drawing->n_shapes + LOOPS) - drawing->n_shapes;
    int axis = random_between(random, X, Y);
    if (part == LOOPS) {
        drawing->origin[axis] = random_between(random, 0, space->max_origin);
    } else if (part >= 0 && g_rand_boolean(random)) {
        drawing->loops[part].count = random_between(random, 1, space->max_count);
    } else if (part >= 0) {
        drawing->loops[part].step[axis] = random_between(random, 0, space->max_step);
    } else {
        Shape *shape = &drawing->shapes[drawing->n_shapes + part];
        Shape other = sample_shape(space, shape->kind, random);
        int field = random_between(random, 0, 2);
        if (field == 0)
            shape->from[axis] = other.from[axis];
        else if (field == 1)
            shape->to[axis] = other.to[axis];
        else
            shape->skip_first[axis] = other.skip_first[axis];
    }
}
