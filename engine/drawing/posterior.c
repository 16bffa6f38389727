/* A Metropolis walk. Every move is as likely as its reverse and is kept only if the program still
 * fits, so in the long run all the programs that it can reach are visited equally often. */
#include "drawing/posterior.h"

#include <string.h>

#include "drawing/picture.h"
#include "random.h"

enum { MOVES_PER_SAMPLE = 16 };

/* Mostly by one, sometimes to anywhere. False if that leaves the bounds. */
static bool nudge(int *value, int low, int high, GRand *random)
{
    int kind = random_between(random, 0, 3);
    *value =
        kind == 0 ? random_between(random, low, high) : *value + (g_rand_boolean(random) ? 1 : -1);
    return *value >= low && *value <= high;
}

static bool change_shape(const Space *space, Shape *shape, GRand *random)
{
    int axis = random_between(random, X, Y), bound = space->max_offset;
    int part = shape->kind == REPSEL_SQUARE ? 0 : random_between(random, 0, 4);
    if (part < 4)
        return nudge(part < 2 ? &shape->from[axis] : &shape->to[axis], -bound, bound, random);
    shape->skip_first[random_between(random, LOOP_I, LOOP_J)] ^= true;
    return true;
}

static bool change(const Space *space, Drawing *drawing, GRand *random)
{
    int part = random_between(random, -1, drawing->n_shapes - 1);
    if (part >= 0)
        return change_shape(space, &drawing->shapes[part], random);
    Loop *loop = &drawing->loops[random_between(random, LOOP_I, LOOP_J)];
    int axis = random_between(random, X, Y);
    switch (random_between(random, 0, 3)) {
    case 0:
        return nudge(&drawing->origin[axis], 0, space->max_origin, random);
    case 1:
        return nudge(&loop->count, 1, space->max_count, random);
    default:
        return nudge(&loop->step[axis], 0, space->max_step, random);
    }
}

void posterior_estimate(const Space *space, const Drawing *start, const RepselPicture *picture,
                        const int *pixels, int count, int moves, GRand *random, float *p_ink)
{
    int area = picture_area(picture), samples = MAX(moves / MOVES_PER_SAMPLE, 1);
    g_autofree bool *canvas = g_new(bool, area);
    memset(p_ink, 0, area * sizeof(float));
    Drawing current = *start;
    for (int s = 0; s < samples; s++) {
        for (int m = 0; m < MOVES_PER_SAMPLE; m++) {
            Drawing next = current;
            if (change(space, &next, random) && drawing_fits(&next, picture, pixels, count, canvas))
                current = next;
        }
        drawing_render(&current, canvas);
        for (int p = 0; p < area; p++)
            p_ink[p] += (float)canvas[p];
    }
    for (int p = 0; p < area; p++)
        p_ink[p] /= (float)samples;
}
