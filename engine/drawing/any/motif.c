#include "drawing/any/motif.h"

#include <string.h>

Point step_normalize(Point step)
{
    bool backward = step.at[Y] < 0 || (step.at[Y] == 0 && step.at[X] < 0);
    return point_moved((Point){}, step, backward ? -1 : 1);
}

Lattice lattice_normalize(Lattice lattice)
{
    for (int l = 0; l < LOOPS; l++)
        if (lattice.loops[l].count < 2)
            lattice.loops[l] = (Loop){.count = 1};
    Loop outer = lattice.loops[LOOP_I], inner = lattice.loops[LOOP_J];
    int axis = outer.step[Y] != inner.step[Y] ? Y : X;
    return outer.step[axis] < inner.step[axis] ? (Lattice){{inner, outer}} : lattice;
}

guint lattice_hash(gconstpointer lattice)
{
    const Loop *loops = ((const Lattice *)lattice)->loops;
    guint hash = 0;
    for (int l = 0; l < LOOPS; l++)
        hash = ((hash * 1031 + loops[l].count) * 1031 + loops[l].step[X]) * 1031 + loops[l].step[Y];
    return hash;
}

gboolean lattice_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Lattice)) == 0;
}

Shape shape_moved(Shape shape, Point step, int times)
{
    for (int axis = 0; axis < AXES; axis++) {
        shape.from[axis] += times * step.at[axis];
        shape.to[axis] += times * step.at[axis];
    }
    return shape;
}

gint64 motif_area(const Motif *motif)
{
    const Shape *shape = &motif->shape;
    gint64 width = ABS(shape->to[X] - shape->from[X]) + 1;
    gint64 height = ABS(shape->to[Y] - shape->from[Y]) + 1;
    gint64 area = shape->kind == REPSEL_RECT       ? width * height
                  : shape->kind == REPSEL_DIAGONAL ? width
                  : shape->kind == REPSEL_ELBOW    ? width + height - 1
                                                   : 2 * (width + height - 2);
    for (int l = 0; l < LOOPS; l++)
        area *= motif->lattice.loops[l].count - shape->skip_first[l];
    return area;
}
