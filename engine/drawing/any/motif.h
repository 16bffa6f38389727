/* What the search builds programs from: a shape with the loops that repeat it. */
#pragma once

#include "drawing/program.h"

/* Steps point down or, within a row, right. A loop that runs once has no step. So equal sets of
 * offsets mostly have equal lattices, and motifs with equal lattices make one group. */
typedef struct {
    Loop loops[LOOPS];
} Lattice;

#define NO_LOOPS ((Lattice){{{.count = 1}, {.count = 1}}})

/* The shape lies where the canvas has it when i and j are 0. It is never a REPSEL_SQUARE. */
typedef struct {
    Shape shape;
    Lattice lattice;
} Motif;

typedef struct {
    int at[AXES];
} Point;

/* The same set of offsets in the usual form: the steeper step first, and any idle loop last. */
Lattice lattice_normalize(Lattice lattice);
/* The step or its opposite, whichever a lattice has. */
Point step_normalize(Point step);
/* These two suit a GHashTable. */
guint lattice_hash(gconstpointer lattice);
gboolean lattice_equal(gconstpointer a, gconstpointer b);

static inline int lattice_cost(const Lattice *lattice)
{
    return (lattice->loops[LOOP_I].count > 1) + (lattice->loops[LOOP_J].count > 1);
}

static inline Point lattice_offset(const Lattice *lattice, int i, int j)
{
    const int *outer = lattice->loops[LOOP_I].step, *inner = lattice->loops[LOOP_J].step;
    return (Point){{i * outer[X] + j * inner[X], i * outer[Y] + j * inner[Y]}};
}

static inline Point point_moved(Point point, Point step, int times)
{
    return (Point){{point.at[X] + times * step.at[X], point.at[Y] + times * step.at[Y]}};
}

Shape shape_moved(Shape shape, Point step, int times);
/* The pixels of all the copies, with no regard to overlap or the canvas. */
gint64 motif_area(const Motif *motif);

/* Is given the pixels of row y from left to right, and returns whether to go on. */
typedef bool SpanVisitor(void *data, int y, int left, int right);

static inline bool visit_box(int x0, int y0, int x1, int y1, const RepselPicture *canvas,
                             SpanVisitor *visit, void *data)
{
    int left = MAX(MIN(x0, x1), 0), right = MIN(MAX(x0, x1), canvas->width - 1);
    int bottom = MIN(MAX(y0, y1), canvas->height - 1);
    for (int y = MAX(MIN(y0, y1), 0); y <= bottom && left <= right; y++)
        if (!visit(data, y, left, right))
            return false;
    return true;
}

static inline bool visit_shape(const Shape *shape, Point offset, const RepselPicture *canvas,
                               SpanVisitor *visit, void *data)
{
    int x0 = shape->from[X] + offset.at[X], y0 = shape->from[Y] + offset.at[Y];
    int x1 = shape->to[X] + offset.at[X], y1 = shape->to[Y] + offset.at[Y];
    if (shape->kind == REPSEL_RECT)
        return visit_box(x0, y0, x1, y1, canvas, visit, data);
    if (shape->kind == REPSEL_DIAGONAL) {
        for (int k = 0; k <= ABS(x1 - x0); k++) {
            int x = x0 + (x1 > x0 ? k : -k), y = y0 + (y1 > y0 ? k : -k);
            if (!visit_box(x, y, x, y, canvas, visit, data))
                return false;
        }
        return true;
    }
    return visit_box(x0, y0, x1, y0, canvas, visit, data) &&
           visit_box(x1, y0, x1, y1, canvas, visit, data) &&
           (shape->kind == REPSEL_ELBOW || (visit_box(x0, y0, x0, y1, canvas, visit, data) &&
                                            visit_box(x0, y1, x1, y1, canvas, visit, data)));
}

/* Visits what the motif draws on the canvas, some pixels more than once. False if the visitor
 * stopped. It is inline because the search spends its time here. */
static inline bool motif_visit(const Motif *motif, const RepselPicture *canvas, SpanVisitor *visit,
                               void *data)
{
    const Lattice *lattice = &motif->lattice;
    for (int i = motif->shape.skip_first[LOOP_I]; i < lattice->loops[LOOP_I].count; i++)
        for (int j = motif->shape.skip_first[LOOP_J]; j < lattice->loops[LOOP_J].count; j++)
            if (!visit_shape(&motif->shape, lattice_offset(lattice, i, j), canvas, visit, data))
                return false;
    return true;
}
