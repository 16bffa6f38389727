/* Proposes shapes. They grow in the ink that all the copies have in common, so a shape is found
 * whole even where others run into some of its copies. */
#include "drawing/any/contest.h"
#include "drawing/picture.h"

enum { MOST_RECTS = 4, MOST_BRANCHES = 4, MOST_STAIRS = 16 };
enum { MOST_TURNS_TRIED = 256, MOST_ANCHORS = 3 };
enum { BACK, FORTH, SIDES };

/* Scores are multiplied by up to this, so that a second try at a pixel may end otherwise. */
static constexpr double MOST_LUCK = 1.25;

typedef struct {
    Contest *contest;
    Motif motif;
    Point point;
    int bounds[AXES][SIDES]; /* beyond these, every copy has left the canvas */
    int ends[AXES][SIDES];   /* of the row and the column through the point */
    double price;
} Grower;

static int sign_of(int side)
{
    return side == FORTH ? 1 : -1;
}

static Point with(Point point, int axis, int value)
{
    point.at[axis] = value;
    return point;
}

/* How far the ink goes on beyond a point of it. */
static int extent(const Grower *grower, Point point, Point direction)
{
    int most = contest_is_over(grower->contest) ? 0 : G_MAXINT16;
    for (int axis = 0; axis < AXES; axis++)
        if (direction.at[axis]) {
            int room = ABS(grower->bounds[axis][direction.at[axis] > 0] - point.at[axis]);
            most = MIN(most, room);
        }
    return most ? ink_reach(grower->contest->ink, &grower->motif, point, direction, most + 1) - 1
                : 0;
}

/* The coordinate at which the line through the point ends. */
static int end_of(const Grower *grower, Point point, int axis, int side)
{
    return point.at[axis] +
           sign_of(side) * extent(grower, point, with((Point){}, axis, sign_of(side)));
}

static void enter(Grower *grower, RepselShapeKind kind, Point from, Point to)
{
    Contest *contest = grower->contest;
    Shape *shape = &grower->motif.shape;
    shape->kind = kind;
    for (int axis = 0; axis < AXES; axis++) {
        shape->from[axis] = from.at[axis];
        shape->to[axis] = to.at[axis];
    }
    /* Copies piled this deep would take longer to draw than the canvas does. */
    if (motif_area(&grower->motif) > 4 * (gint64)picture_area(contest->ink->picture))
        return;
    int gain = bare_gain(cover_bare(contest->cover), &grower->motif);
    if (gain / grower->price < contest->score / MOST_LUCK)
        return;
    double score = gain / grower->price * g_rand_double_range(contest->random, 1, MOST_LUCK);
    if (score > contest->score) {
        contest->score = score;
        contest->winner = grower->motif;
    }
}

/* Keeps a fair sample of a stream: where to put its item number `seen`, or -1 to drop it. */
static int sample_place(const Grower *grower, int seen, int room)
{
    int place = seen < room ? seen : roll(grower->contest->random, seen + 1);
    return place < room ? place : -1;
}

/* The columns that are ink in every row from the point's to `row`. */
typedef struct {
    int row, left, right;
} Stair;

/* The last row of each width, going one way from the point. */
static int find_stairs(const Grower *grower, int side, Stair stairs[MOST_STAIRS])
{
    Stair stair = {grower->point.at[Y], grower->ends[X][BACK], grower->ends[X][FORTH]};
    int count = 0, last = grower->ends[Y][side];
    while (stair.row != last && stair.left < stair.right) {
        Point next = with(grower->point, Y, stair.row + sign_of(side));
        int left = end_of(grower, next, X, BACK), right = end_of(grower, next, X, FORTH);
        if (left > stair.left || right < stair.right) {
            int place = sample_place(grower, count++, MOST_STAIRS - 1);
            if (place >= 0)
                stairs[place] = stair;
        }
        stair = (Stair){next.at[Y], MAX(left, stair.left), MIN(right, stair.right)};
    }
    count = MIN(count, MOST_STAIRS - 1);
    stairs[count] = (Stair){last, stair.left, stair.right};
    return count + 1;
}

/* The farthest row that keeps the width, or else the point's. */
static int farthest_row(const Grower *grower, const Stair *stairs, int count, int left, int right)
{
    int start = grower->point.at[Y], row = start;
    for (int k = 0; k < count; k++)
        if (stairs[k].left <= left && stairs[k].right >= right &&
            ABS(stairs[k].row - start) > ABS(row - start))
            row = stairs[k].row;
    return row;
}

static void propose_rects(Grower *grower)
{
    Stair up[MOST_STAIRS], down[MOST_STAIRS];
    int n_up = find_stairs(grower, BACK, up), n_down = find_stairs(grower, FORTH, down);
    Point rects[MOST_RECTS][SIDES];
    int count = 0;
    for (int u = 0; u < n_up; u++)
        for (int d = 0; d < n_down; d++) {
            int left = MAX(up[u].left, down[d].left), right = MIN(up[u].right, down[d].right);
            if (farthest_row(grower, up, n_up, left, right) != up[u].row ||
                farthest_row(grower, down, n_down, left, right) != down[d].row)
                continue;
            int place = sample_place(grower, count++, MOST_RECTS);
            if (place < 0)
                continue;
            rects[place][BACK] = (Point){{left, up[u].row}};
            rects[place][FORTH] = (Point){{right, down[d].row}};
        }
    grower->contest->ink->work += 4 * n_up * n_down;
    for (int k = 0; k < MIN(count, MOST_RECTS); k++)
        enter(grower, REPSEL_RECT, rects[k][BACK], rects[k][FORTH]);
}

/* A line that leaves the point's row or column at a right angle. */
typedef struct {
    Point root, tip;
} Branch;

/* Those to one side of the line along `axis` that stand out from a neighbour. */
static int find_branches(const Grower *grower, int axis, int side, Branch found[MOST_BRANCHES])
{
    Point across = with((Point){}, !axis, sign_of(side));
    int first = grower->ends[axis][BACK], last = grower->ends[axis][FORTH], count = 0;
    int before = 0, length = extent(grower, with(grower->point, axis, first), across);
    for (int at = first; at <= last && first < last; at++) {
        Point root = with(grower->point, axis, at);
        int after = at < last ? extent(grower, with(root, axis, at + 1), across) : 0;
        int place = length > MIN(before, after) ? sample_place(grower, count++, MOST_BRANCHES) : -1;
        if (place >= 0)
            found[place] = (Branch){root, point_moved(root, across, length)};
        before = length;
        length = after;
    }
    return MIN(count, MOST_BRANCHES);
}

/* The other arm runs from the branch through the point. */
static void propose_elbows(Grower *grower, int axis, const Branch *branch)
{
    for (int side = 0; side < SIDES; side++) {
        Point end = with(grower->point, axis, grower->ends[axis][side]);
        int root = branch->root.at[axis];
        if (end.at[axis] != root && sign_of(side) * (grower->point.at[axis] - root) >= 0)
            enter(grower, REPSEL_ELBOW, axis == X ? end : branch->tip,
                  axis == X ? branch->tip : end);
    }
}

/* Closes two branches, one on each side of the point, by the farthest line that joins them. */
static void propose_frame(Grower *grower, int axis, const Branch *first, const Branch *second)
{
    int low = first->root.at[axis], high = second->root.at[axis], start = grower->point.at[!axis];
    if (high - low < 2 || low > grower->point.at[axis] || high < grower->point.at[axis])
        return;
    int sign = first->tip.at[!axis] > start ? 1 : -1;
    for (int depth = MIN(ABS(first->tip.at[!axis] - start), ABS(second->tip.at[!axis] - start));
         depth >= 2; depth--) {
        Point corner = with(first->root, !axis, start + sign * depth);
        if (end_of(grower, corner, axis, FORTH) >= high) {
            enter(grower, REPSEL_FRAME, first->root, with(corner, axis, high));
            return;
        }
    }
}

static void propose_outlines(Grower *grower, int axis, int side)
{
    Branch branches[MOST_BRANCHES];
    int count = find_branches(grower, axis, side, branches);
    for (int b = 0; b < count; b++) {
        propose_elbows(grower, axis, &branches[b]);
        for (int other = 0; other < count; other++)
            propose_frame(grower, axis, &branches[b], &branches[other]);
    }
}

static void propose_diagonal(Grower *grower, int side)
{
    Point down = {{sign_of(side), 1}}, up = {{-sign_of(side), -1}}, point = grower->point;
    int above = extent(grower, point, up), below = extent(grower, point, down);
    if (above + below)
        enter(grower, REPSEL_DIAGONAL, point_moved(point, up, above),
              point_moved(point, down, below));
}

static void find_bounds(Grower *grower, int axis, int size)
{
    int *bounds = grower->bounds[axis];
    bounds[FORTH] = size - 1;
    for (int l = 0; l < LOOPS; l++) {
        const Loop *loop = &grower->motif.lattice.loops[l];
        int first = grower->motif.shape.skip_first[l] * loop->step[axis];
        int last = (loop->count - 1) * loop->step[axis];
        bounds[BACK] -= MAX(first, last);
        bounds[FORTH] -= MIN(first, last);
    }
}

void propose_shapes(Contest *contest, const Motif *pattern, Point point)
{
    const Lattice *lattice = &pattern->lattice;
    bool paid = lattice_equal(lattice, &contest->sponsored) || cover_uses(contest->cover, lattice);
    Grower grower = {contest, *pattern, point,
                     .price = 1 + (paid ? 0 : contest->loop_price * lattice_cost(lattice))};
    find_bounds(&grower, X, contest->ink->picture->width);
    find_bounds(&grower, Y, contest->ink->picture->height);
    for (int axis = 0; axis < AXES; axis++)
        for (int side = 0; side < SIDES; side++)
            grower.ends[axis][side] = end_of(&grower, point, axis, side);
    contest->ink->work += 40;
    propose_rects(&grower);
    for (int side = 0; side < SIDES; side++) {
        propose_diagonal(&grower, side);
        propose_outlines(&grower, X, side);
        propose_outlines(&grower, Y, side);
    }
}

/* Tries the pixel as part of one copy after another. */
static void propose_on_turns(Contest *contest, const Motif *pattern)
{
    const bool *skip = pattern->shape.skip_first;
    int rows = pattern->lattice.loops[LOOP_I].count - skip[LOOP_I];
    int columns = pattern->lattice.loops[LOOP_J].count - skip[LOOP_J];
    int turns = rows * columns, start = roll(contest->random, turns), found = 0;
    for (int k = 0; turns > 1 && k < MIN(turns, MOST_TURNS_TRIED) && found < MOST_ANCHORS; k++) {
        int turn = (start + k) % turns;
        Point offset = lattice_offset(&pattern->lattice, skip[LOOP_I] + turn / columns,
                                      skip[LOOP_J] + turn % columns);
        Point point = point_moved(ink_point(contest->ink, contest->pixel), offset, -1);
        if (!contest_is_over(contest) && ink_reach(contest->ink, pattern, point, (Point){}, 1)) {
            propose_shapes(contest, pattern, point);
            found++;
        }
    }
}

void propose_on_lattice(Contest *contest, const Lattice *lattice)
{
    for (int flags = 0; flags < 4; flags++) {
        Motif pattern = {{.skip_first = {flags & 1, flags >> 1}}, *lattice};
        propose_on_turns(contest, &pattern);
    }
}
