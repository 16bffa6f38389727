/* The holes of a program are order-encoded integers (solver/integer.h). Shape coordinates are held
 * with the origin already added, which leaves the origin as a mere side condition.
 *
 * Each turn of the loops makes a copy of each shape, whose coordinates are those of an earlier copy
 * plus a step. A copy is one or two strokes, and a stroke is a rectangle: a square is one, and an
 * elbow is a row and a column. For each stroke there is a literal a column and a literal a row,
 * true where the stroke spans it, so the stroke covers a pixel when both of that pixel's are true.
 *
 * A blank pixel then costs one binary clause a stroke, and an ink pixel picks a stroke to cover
 * it. Column and row literals are made when an example first needs them. */
#include "drawing/encoding.h"

#include "solver/integer.h"

typedef struct {
    Integer at[AXES];
} Point;

typedef struct {
    RepselShapeKind kind;
    Lit present;
    Lit skip_first[LOOPS];
    Point from, to; /* a square has only `from` */
} ShapeHoles;

typedef struct {
    Lit drawn;
    Point corner, opposite;
    int margin;       /* by which the stroke extends beyond its corners */
    Lit *spans[AXES]; /* by column and by row; 0 until needed */
} Stroke;

struct Encoding {
    Solver *solver;
    const Space *space;
    int size[AXES];
    Point origin;
    Integer count[LOOPS];
    Point step[LOOPS];
    int n_shapes;
    ShapeHoles shapes[MAX_SHAPES];
    GArray *strokes;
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
    Stroke stroke = {drawn,
                     corner,
                     opposite,
                     margin,
                     {g_new0(Lit, encoding->size[X]), g_new0(Lit, encoding->size[Y])}};
    g_array_append_val(encoding->strokes, stroke);
}

static Lit conjunction(Solver *solver, Lit a, Lit b, Lit c)
{
    Lit all = solver_fresh(solver);
    CLAUSE(solver, -all, a);
    CLAUSE(solver, -all, b);
    CLAUSE(solver, -all, c);
    CLAUSE(solver, all, -a, -b, -c);
    return all;
}

/* Whether the shape is drawn, as far as one loop is concerned, when its index is `turn`. */
static Lit takes_turn(const Encoding *encoding, const ShapeHoles *shape, int loop, int turn)
{
    return turn == 0 ? -shape->skip_first[loop] : at_least(encoding->count[loop], turn + 1);
}

static void add_copy(Encoding *encoding, const ShapeHoles *copy, int i, int j)
{
    Lit drawn = conjunction(encoding->solver, copy->present, takes_turn(encoding, copy, LOOP_I, i),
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
    for (int i = 0; i < encoding->space->max_count; i++) {
        if (i > 0)
            shape = shape_stepped(encoding, shape, LOOP_I);
        ShapeHoles copy = shape;
        for (int j = 0; j < encoding->space->max_count; j++) {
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
    shape->present = solver_fresh(solver);
    shape->from = point_near_origin(encoding);
    if (kind == REPSEL_ELBOW)
        shape->to = point_near_origin(encoding);
    for (int l = 0; l < LOOPS; l++)
        shape->skip_first[l] = kind == REPSEL_ELBOW ? solver_fresh(solver) : LIT_FALSE;
    add_copies(encoding, *shape);

    /* Shapes of one kind could trade places; allow only the order from left to right. */
    if (shape > encoding->shapes && shape[-1].kind == kind)
        integer_require_at_most(solver, shape[-1].from.at[X], shape->from.at[X], 0);
}

Encoding *encoding_new(Solver *solver, const Space *space, int width, int height)
{
    Encoding *encoding = g_new(Encoding, 1);
    *encoding = (Encoding){.solver = solver,
                           .space = space,
                           .size = {width, height},
                           .origin = point_new(solver, 0, space->max_origin),
                           .strokes = g_array_new(FALSE, FALSE, sizeof(Stroke))};
    for (int l = 0; l < LOOPS; l++) {
        encoding->count[l] = integer_new(solver, 1, space->max_count);
        encoding->step[l] = point_new(solver, 0, space->max_step);
    }
    /* The loops could trade places too; let the outer one be the one that moves down further. */
    integer_require_at_most(solver, encoding->step[LOOP_J].at[Y], encoding->step[LOOP_I].at[Y], 0);
    for (int s = 0; s < space->squares + space->elbows; s++)
        add_shape(encoding, s < space->squares ? REPSEL_SQUARE : REPSEL_ELBOW);
    return encoding;
}

void encoding_free(Encoding *encoding)
{
    for (guint s = 0; s < encoding->strokes->len; s++)
        for (int axis = 0; axis < AXES; axis++)
            g_free(g_array_index(encoding->strokes, Stroke, s).spans[axis]);
    g_array_unref(encoding->strokes);
    g_free(encoding);
}

/* Whether the stroke spans column or row `v`. A stroke that is not drawn spans no column. */
static Lit spans(Solver *solver, Stroke *stroke, int axis, int v)
{
    if (stroke->spans[axis][v])
        return stroke->spans[axis][v];
    Integer a = stroke->corner.at[axis], b = stroke->opposite.at[axis];
    int low = v - stroke->margin, high = v + stroke->margin;
    Lit drawn = axis == X ? stroke->drawn : LIT_TRUE;
    if (a.first == b.first)
        return stroke->spans[axis][v] =
                   conjunction(solver, drawn, at_least(a, low), at_most(a, high));

    Lit between = solver_fresh(solver);
    CLAUSE(solver, -between, drawn);
    CLAUSE(solver, -between, at_least(a, low), at_least(b, low));
    CLAUSE(solver, -between, at_most(a, high), at_most(b, high));
    CLAUSE(solver, between, -drawn, -at_least(a, low), -at_most(b, high));
    CLAUSE(solver, between, -drawn, -at_least(b, low), -at_most(a, high));
    /* Implied, but these propagate as soon as one end is known. */
    CLAUSE(solver, between, -drawn, -at_least(a, low), -at_most(a, high));
    CLAUSE(solver, between, -drawn, -at_least(b, low), -at_most(b, high));
    return stroke->spans[axis][v] = between;
}

Lit encoding_inked(Encoding *encoding, int x, int y)
{
    Solver *solver = encoding->solver;
    int n_strokes = (int)encoding->strokes->len;
    Lit inked = solver_fresh(solver);
    g_autofree Lit *covers = g_new(Lit, n_strokes + 1);
    for (int s = 0; s < n_strokes; s++) {
        Stroke *stroke = &g_array_index(encoding->strokes, Stroke, s);
        Lit column = spans(solver, stroke, X, x), row = spans(solver, stroke, Y, y);
        covers[s] = conjunction(solver, column, row, LIT_TRUE);
        CLAUSE(solver, -covers[s], inked);
    }
    covers[n_strokes] = -inked;
    solver_add(solver, covers, n_strokes + 1);
    return inked;
}

void encoding_require_pixel(Encoding *encoding, int x, int y, bool ink)
{
    Solver *solver = encoding->solver;
    if (ink) {
        CLAUSE(solver, encoding_inked(encoding, x, y));
        return;
    }
    for (guint s = 0; s < encoding->strokes->len; s++) {
        Stroke *stroke = &g_array_index(encoding->strokes, Stroke, s);
        Lit column = spans(solver, stroke, X, x), row = spans(solver, stroke, Y, y);
        CLAUSE(solver, -column, -row);
    }
}

Lit encoding_fix_steps(Encoding *encoding, const int steps[LOOPS][AXES])
{
    Lit fixed = solver_fresh(encoding->solver);
    bool swap = steps[LOOP_J][Y] > steps[LOOP_I][Y];
    for (int l = 0; l < LOOPS; l++)
        for (int axis = 0; axis < AXES; axis++)
            integer_require_value(encoding->solver, fixed, encoding->step[l].at[axis],
                                  steps[l ^ swap][axis]);
    return fixed;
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
