/* The holes of a program are order-encoded integers (solver/integer.h). Shape coordinates are held
 * with the origin already added, which leaves the origin as a mere side condition.
 *
 * Each turn of the loops makes a copy of each shape, whose coordinates are those of an earlier copy
 * plus a step. A copy is one or two strokes, and a stroke is a rectangle: a square is one, and an
 * elbow is a row and a column. For each stroke there is a literal a column and a literal a row,
 * true where the stroke spans it, so the stroke covers a pixel when both of that pixel's are true.
 *
 * A blank pixel then costs one short clause a stroke, and an ink pixel picks a stroke to cover it.
 * Column and row literals are made when an example first needs them. Where the loops are known, a
 * copy has the literals of the original, shifted. */
#include "drawing/encoding.h"

#include "drawing/extent.h"
#include "drawing/picture.h"
#include "solver/gates.h"

typedef struct {
    RepselShapeKind kind;
    Lit present;
    Lit skip_first[LOOPS];
    Point from, to; /* a square has only `from` */
    int first_stroke, n_strokes;
    Lit has_inked; /* one of the pixels required so far */
} ShapeHoles;

typedef struct {
    Lit drawn;
    Extent extent[AXES];
} Stroke;

struct Encoding {
    Solver *solver;
    const Space *space;
    const RepselPicture *picture;
    int size[AXES];
    Point origin;
    Integer count[LOOPS];
    Point step[LOOPS];
    int n_shapes;
    ShapeHoles shapes[MAX_SHAPES];
    GArray *strokes;
    GArray *extents;
};

static Point point_new(Solver *solver, int low, int high)
{
    Point point;
    for (int axis = 0; axis < AXES; axis++)
        point.at[axis] = integer_new(solver, low, high);
    return point;
}

static Point point_near_origin(Encoding *encoding)
{
    Solver *solver = encoding->solver;
    int offset = encoding->space->max_offset;
    Point point = point_new(solver, -offset, encoding->space->max_origin + offset);
    for (int axis = 0; axis < AXES; axis++) {
        integer_require_at_most(solver, point.at[axis], encoding->origin.at[axis], offset);
        integer_require_at_most(solver, encoding->origin.at[axis], point.at[axis], offset);
    }
    return point;
}

/* Steps are never negative, so once a point is past the canvas it does not matter by how much. */
static Point point_stepped(Encoding *encoding, Point point, int loop, int margin)
{
    for (int axis = 0; axis < AXES; axis++)
        point.at[axis] = integer_sum(encoding->solver, point.at[axis],
                                     encoding->step[loop].at[axis], encoding->size[axis] + margin);
    return point;
}

static ShapeHoles shape_stepped(Encoding *encoding, ShapeHoles shape, int loop)
{
    bool square = shape.kind == REPSEL_SQUARE;
    shape.from = point_stepped(encoding, shape.from, loop, square ? encoding->space->radius : 0);
    if (!square)
        shape.to = point_stepped(encoding, shape.to, loop, 0);
    return shape;
}

static void add_stroke(Encoding *encoding, Lit drawn, Point corner, Point opposite, int margin)
{
    Stroke stroke = {.drawn = drawn};
    for (int axis = 0; axis < AXES; axis++)
        stroke.extent[axis] =
            extent_between(encoding->extents, corner.at[axis], opposite.at[axis], margin);
    g_array_append_val(encoding->strokes, stroke);
}

/* Whether the shape is drawn, as far as one loop is concerned, when its index is `turn`. */
static Lit takes_turn(const Encoding *encoding, const ShapeHoles *shape, int loop, int turn)
{
    return turn == 0 ? -shape->skip_first[loop] : at_least(encoding->count[loop], turn + 1);
}

static void add_copy(Encoding *encoding, const ShapeHoles *copy, int i, int j)
{
    Lit drawn = ALL_OF(encoding->solver, copy->present, takes_turn(encoding, copy, LOOP_I, i),
                       takes_turn(encoding, copy, LOOP_J, j));
    if (copy->kind == REPSEL_SQUARE) {
        add_stroke(encoding, drawn, copy->from, copy->from, encoding->space->radius);
        return;
    }
    Point bend = {{copy->to.at[X], copy->from.at[Y]}};
    add_stroke(encoding, drawn, copy->from, bend, 0);
    add_stroke(encoding, drawn, bend, copy->to, 0);
}

static void add_copies(Encoding *encoding, ShapeHoles shape)
{
    for (int i = 0; i < encoding->count[LOOP_I].high; i++) {
        if (i > 0)
            shape = shape_stepped(encoding, shape, LOOP_I);
        ShapeHoles copy = shape;
        for (int j = 0; j < encoding->count[LOOP_J].high; j++) {
            if (j > 0)
                copy = shape_stepped(encoding, copy, LOOP_J);
            add_copy(encoding, &copy, i, j);
        }
    }
}

static void add_shape(Encoding *encoding, RepselShapeKind kind)
{
    Solver *solver = encoding->solver;
    ShapeHoles *shape = &encoding->shapes[encoding->n_shapes++];
    shape->kind = kind;
    shape->has_inked = LIT_FALSE;
    shape->present = solver_fresh(solver);
    shape->from = point_near_origin(encoding);
    if (kind == REPSEL_ELBOW)
        shape->to = point_near_origin(encoding);
    for (int l = 0; l < LOOPS; l++) {
        shape->skip_first[l] = kind == REPSEL_ELBOW ? solver_fresh(solver) : LIT_FALSE;
        CLAUSE(solver, -shape->skip_first[l], at_least(encoding->count[l], 2));
    }
    shape->first_stroke = (int)encoding->strokes->len;
    add_copies(encoding, *shape);
    shape->n_strokes = (int)encoding->strokes->len - shape->first_stroke;
}

static void add_known_loops(Encoding *encoding, const Loop *loops)
{
    for (int l = 0; l < LOOPS; l++) {
        encoding->count[l] = integer_constant(loops[l].count);
        for (int axis = 0; axis < AXES; axis++)
            encoding->step[l].at[axis] = integer_constant(loops[l].step[axis]);
    }
}

/* Of programs that plainly draw the same, one is enough: a loop has a step exactly if it repeats,
 * and the outer one is the one that moves down further. */
static void add_unknown_loops(Encoding *encoding)
{
    Solver *solver = encoding->solver;
    for (int l = 0; l < LOOPS; l++) {
        encoding->count[l] = integer_new(solver, 1, encoding->space->max_count);
        Point step = encoding->step[l] = point_new(solver, 0, encoding->space->max_step);
        Lit repeats = at_least(encoding->count[l], 2);
        CLAUSE(solver, -repeats, at_least(step.at[X], 1), at_least(step.at[Y], 1));
        for (int axis = 0; axis < AXES; axis++)
            CLAUSE(solver, repeats, at_most(step.at[axis], 0));
    }
    integer_require_at_most(solver, encoding->step[LOOP_J].at[Y], encoding->step[LOOP_I].at[Y], 0);
}

Encoding *encoding_new(Solver *solver, const Space *space, const RepselPicture *picture,
                       const Loop *loops)
{
    Encoding *encoding = g_new(Encoding, 1);
    *encoding = (Encoding){.solver = solver,
                           .space = space,
                           .picture = picture,
                           .size = {picture->width, picture->height},
                           .origin = point_new(solver, 0, space->max_origin),
                           .strokes = g_array_new(FALSE, FALSE, sizeof(Stroke)),
                           .extents = extents_new()};
    if (loops)
        add_known_loops(encoding, loops);
    else
        add_unknown_loops(encoding);
    for (int s = 0; s < space->squares + space->elbows; s++)
        add_shape(encoding, s < space->squares ? REPSEL_SQUARE : REPSEL_ELBOW);
    return encoding;
}

void encoding_free(Encoding *encoding)
{
    g_array_unref(encoding->extents);
    g_array_unref(encoding->strokes);
    g_free(encoding);
}

static const Stroke *stroke_at(const Encoding *encoding, int index)
{
    return &g_array_index(encoding->strokes, Stroke, index);
}

static void require_blank(Encoding *encoding, Lit condition, int x, int y)
{
    Solver *solver = encoding->solver;
    for (guint s = 0; s < encoding->strokes->len; s++) {
        const Stroke *stroke = stroke_at(encoding, (int)s);
        Lit column = extent_spans(solver, &stroke->extent[X], x);
        Lit row = extent_spans(solver, &stroke->extent[Y], y);
        CLAUSE(solver, -condition, -stroke->drawn, -column, -row);
    }
}

/* True only if the shape inks the pixel. The converse would take clauses and not help. */
static Lit shape_inks(Encoding *encoding, const ShapeHoles *shape, int x, int y)
{
    Solver *solver = encoding->solver;
    g_autofree Lit *covers = g_new(Lit, shape->n_strokes);
    for (int s = 0; s < shape->n_strokes; s++) {
        const Stroke *stroke = stroke_at(encoding, shape->first_stroke + s);
        Lit column = extent_spans(solver, &stroke->extent[X], x);
        Lit row = extent_spans(solver, &stroke->extent[Y], y);
        covers[s] = column == LIT_FALSE || row == LIT_FALSE ? LIT_FALSE : solver_fresh(solver);
        CLAUSE(solver, -covers[s], stroke->drawn);
        CLAUSE(solver, -covers[s], column);
        CLAUSE(solver, -covers[s], row);
    }
    return gate_any(solver, covers, shape->n_strokes);
}

/* Shapes of one kind could trade places, so they must begin to ink these pixels in their order. */
static void require_ink(Encoding *encoding, Lit condition, int x, int y)
{
    Solver *solver = encoding->solver;
    Lit inks[MAX_SHAPES + 1] = {-condition};
    for (int s = 0; s < encoding->n_shapes; s++) {
        ShapeHoles *shape = &encoding->shapes[s];
        inks[s + 1] = shape_inks(encoding, shape, x, y);
        shape->has_inked = gate_any(solver, (Lit[]){shape->has_inked, inks[s + 1]}, 2);
        if (s > 0 && shape[-1].kind == shape->kind)
            CLAUSE(solver, -shape->has_inked, shape[-1].has_inked);
    }
    solver_add(solver, inks, encoding->n_shapes + 1);
}

void encoding_require_right(Encoding *encoding, Lit condition, int pixel)
{
    (encoding->picture->ink[pixel] ? require_ink : require_blank)(
        encoding, condition, pixel % encoding->size[X], pixel / encoding->size[X]);
}

Point encoding_require_mistake(Encoding *encoding)
{
    Solver *solver = encoding->solver;
    Integer x = integer_new(solver, 0, encoding->size[X] - 1);
    Integer y = integer_new(solver, 0, encoding->size[Y] - 1);
    int n_strokes = (int)encoding->strokes->len;
    g_autofree Lit *covers = g_new(Lit, n_strokes);
    for (int s = 0; s < n_strokes; s++) {
        const Stroke *stroke = stroke_at(encoding, s);
        Lit column = extent_spans_unknown(solver, &stroke->extent[X], x);
        Lit row = extent_spans_unknown(solver, &stroke->extent[Y], y);
        covers[s] = ALL_OF(solver, stroke->drawn, column, row);
    }
    Lit inked = gate_any(solver, covers, n_strokes);
    for (int p = 0; p < picture_area(encoding->picture); p++) {
        int u = p % encoding->size[X], v = p / encoding->size[X];
        CLAUSE(solver, -at_least(x, u), -at_most(x, u), -at_least(y, v), -at_most(y, v),
               encoding->picture->ink[p] ? -inked : inked);
    }
    return (Point){{x, y}};
}

static void decode_point(const Solver *solver, Point holes, const int *origin, int point[AXES])
{
    for (int axis = 0; axis < AXES; axis++)
        point[axis] = integer_value(solver, holes.at[axis]) - (origin ? origin[axis] : 0);
}

static Shape decode_shape(const Encoding *encoding, const ShapeHoles *holes, const int *origin)
{
    Shape shape = {.kind = holes->kind};
    decode_point(encoding->solver, holes->from, origin, shape.from);
    if (shape.kind == REPSEL_SQUARE)
        shape.radius = encoding->space->radius;
    else
        decode_point(encoding->solver, holes->to, origin, shape.to);
    for (int l = 0; l < LOOPS; l++)
        shape.skip_first[l] = solver_value(encoding->solver, holes->skip_first[l]);
    return shape;
}

Drawing encoding_decode(const Encoding *encoding)
{
    const Solver *solver = encoding->solver;
    Drawing drawing = {.size = {encoding->size[X], encoding->size[Y]}};
    decode_point(solver, encoding->origin, NULL, drawing.origin);
    for (int l = 0; l < LOOPS; l++) {
        drawing.loops[l].count = integer_value(solver, encoding->count[l]);
        decode_point(solver, encoding->step[l], NULL, drawing.loops[l].step);
    }
    for (int s = 0; s < encoding->n_shapes; s++)
        if (solver_value(solver, encoding->shapes[s].present))
            drawing.shapes[drawing.n_shapes++] =
                decode_shape(encoding, &encoding->shapes[s], drawing.origin);
    return drawing;
}
