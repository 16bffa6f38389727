/* Brute force over a drawing space: an odometer with a wheel for each hole. */
#include "support.h"

typedef struct {
    int *value;
    int low, high;
} Wheel;

static void add_wheels(GArray *wheels, int *values, int count, int low, int high)
{
    for (int k = 0; k < count; k++) {
        values[k] = low;
        g_array_append_vals(wheels, &(Wheel){&values[k], low, high}, 1);
    }
}

static bool turn(GArray *wheels)
{
    for (guint k = 0; k < wheels->len; k++) {
        Wheel *wheel = &g_array_index(wheels, Wheel, k);
        if (++*wheel->value <= wheel->high)
            return true;
        *wheel->value = wheel->low;
    }
    return false;
}

void each_program(const Space *space, int width, int height, bool all_shapes,
                  void (*visit)(const Drawing *drawing, void *data), void *data)
{
    Drawing holes = {.size = {width, height}};
    int n_shapes = space->squares + space->elbows, present[MAX_SHAPES], skips[MAX_SHAPES][LOOPS];
    g_autoptr(GArray) wheels = g_array_new(FALSE, FALSE, sizeof(Wheel));
    add_wheels(wheels, holes.origin, AXES, 0, space->max_origin);
    for (int l = 0; l < LOOPS; l++) {
        add_wheels(wheels, &holes.loops[l].count, 1, 1, space->max_count);
        add_wheels(wheels, holes.loops[l].step, AXES, 0, space->max_step);
    }
    for (int s = 0; s < n_shapes; s++) {
        bool elbow = s >= space->squares;
        holes.shapes[s] = (Shape){elbow ? SHAPE_ELBOW : SHAPE_SQUARE, .radius = space->radius};
        add_wheels(wheels, &present[s], 1, all_shapes, 1);
        add_wheels(wheels, holes.shapes[s].from, AXES, -space->max_offset, space->max_offset);
        add_wheels(wheels, holes.shapes[s].to, elbow * AXES, -space->max_offset, space->max_offset);
        add_wheels(wheels, skips[s], LOOPS, 0, elbow);
    }
    do {
        Drawing drawing = holes;
        for (int s = 0; s < n_shapes; s++) {
            Shape *shape = &drawing.shapes[drawing.n_shapes];
            *shape = holes.shapes[s];
            shape->skip_first[LOOP_I] = skips[s][LOOP_I];
            shape->skip_first[LOOP_J] = skips[s][LOOP_J];
            drawing.n_shapes += present[s];
        }
        visit(&drawing, data);
    } while (turn(wheels));
}
