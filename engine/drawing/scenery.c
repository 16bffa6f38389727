#include "drawing/scenery.h"

#include "drawing/picture.h"
#include "drawing/space.h"
#include "random.h"

enum { LEAST_SIDE = 32, MOST_SIDE = 64, MOST_GROUPS = 6, MOST_SHAPES = 3, MOST_TURNS = 8 };
static constexpr double skip_share = 0.1;

static int either_way(int length, GRand *random)
{
    return g_rand_boolean(random) ? length : -length;
}

static Shape sample_shape(int extent, GRand *random)
{
    Shape shape = {.kind = random_between(random, REPSEL_SQUARE, REPSEL_DIAGONAL)};
    sample_point(shape.from, 0, extent, random);
    if (shape.kind == REPSEL_SQUARE) {
        shape.radius = random_between(random, 0, extent / 3);
    } else if (shape.kind == REPSEL_DIAGONAL) {
        int length = random_between(random, 0, extent);
        for (int axis = 0; axis < AXES; axis++)
            shape.to[axis] = shape.from[axis] + either_way(length, random);
    } else {
        sample_point(shape.to, 0, extent, random);
    }
    return shape;
}

/* A loop mostly runs straight along its own axis, and far enough for the copies to stand apart. */
static Loop sample_loop(int axis, int extent, int side, GRand *random)
{
    int step = extent + random_between(random, 1, extent + 1);
    Loop loop = {.count = random_between(random, 1, CLAMP(side / step, 1, MOST_TURNS))};
    loop.step[axis] = step;
    if (random_between(random, 0, 3) == 0)
        loop.step[!axis] = random_between(random, -extent, extent);
    return loop;
}

static void add_group(RepselDrawing *drawing, GRand *random)
{
    int side = drawing->size[X];
    int extent = side / random_between(random, 2, 12);
    Shape shapes[MOST_SHAPES];
    RepselGroup group = {.n_shapes = random_between(random, 1, MOST_SHAPES), .shapes = shapes};
    sample_point(group.origin, 0, side / 2, random);
    for (int s = 0; s < group.n_shapes; s++)
        shapes[s] = sample_shape(extent, random);
    for (int l = 0; l < LOOPS; l++) {
        group.loops[l] = sample_loop(l, extent, side, random);
        for (int s = 0; s < group.n_shapes && group.loops[l].count > 1; s++)
            shapes[s].skip_first[l] = g_rand_double(random) < skip_share;
    }
    repsel_drawing_add(drawing, &group);
}

RepselPicture *scenery_sample(int side, GRand *random)
{
    side = side > 0 ? side : random_between(random, LEAST_SIDE, MOST_SIDE);
    RepselPicture *picture = picture_new(side, side);
    /* A single pixel is always in the majority, so there it is let pass. */
    do {
        g_autoptr(RepselDrawing) drawing = repsel_drawing_new(side, side);
        for (int groups = random_between(random, 2, MOST_GROUPS); groups > 0; groups--)
            add_group(drawing, random);
        repsel_drawing_render(drawing, picture->ink);
    } while (side > 1 && 2 * picture_ink(picture) > picture_area(picture));
    return picture;
}
