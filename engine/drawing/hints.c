/* Two things give a step away. A loop repeats the corners of whatever it draws, so a step scores
 * for each corner that it carries onto one of the same kind. And solid ink can only be squares, so
 * steps score for each solid pixel that the space's few squares can then cover without any copy
 * touching blank. Single loops are scored first, and the best of them in pairs. */
#include "drawing/hints.h"

#include "drawing/picture.h"
#include "vectorized.h"

enum {
    CORNER_GAIN = 4,
    LOOP_TOLL = 12,    /* so that a chance match of corners does not win a second loop */
    PAIRED_STEPS = 48, /* for each count: the best single loops, which are then tried in pairs */
    SIDE = 64,
};

/* Pixels as bits, with the canvas moved right and down so that shapes may lie outside it. */
typedef struct {
    guint64 row[SIDE];
} Bitmap;

typedef struct {
    const RepselPicture *picture;
    const Space *space;
    int margin;
    guint8 *corners;
    int *gains;     /* by step, row by row: what its corners score */
    Bitmap spoiled; /* centres at which a square would touch blank */
    Bitmap solid;   /* ink that a square could cover */
} Evidence;

/* For each point between four pixels, those pixels as bits if they make a corner, else 0. */
static guint8 *find_corners(const RepselPicture *picture)
{
    int width = picture->width;
    guint8 *corners = g_new0(guint8, picture_area(picture));
    for (int y = 0; y + 1 < picture->height; y++)
        for (int x = 0; x + 1 < width; x++) {
            const bool *ink = &picture->ink[y * width + x];
            int block = ink[0] | ink[1] << 1 | ink[width] << 2 | ink[width + 1] << 3;
            bool straight = (ink[0] == ink[1] && ink[width] == ink[width + 1]) ||
                            (ink[0] == ink[width] && ink[1] == ink[width + 1]);
            corners[y * width + x] = straight ? 0 : block;
        }
    return corners;
}

VECTORIZED static int repeated_corners(const Evidence *evidence, const int step[AXES])
{
    const RepselPicture *picture = evidence->picture;
    int count = 0, distance = step[Y] * picture->width + step[X];
    for (int y = 0; distance && y + step[Y] < picture->height; y++)
        for (int x = 0; x + step[X] < picture->width; x++) {
            const guint8 *corner = &evidence->corners[y * picture->width + x];
            count += (*corner != 0) & (*corner == corner[distance]);
        }
    return count;
}

static Bitmap squares_around(const Bitmap *centres, int radius)
{
    Bitmap squares = {};
    for (int y = radius; y < SIDE - radius; y++) {
        guint64 row = centres->row[y];
        for (int r = 0; r < radius; r++)
            row |= row << 1 | row >> 1;
        for (int v = y - radius; row && v <= y + radius; v++)
            squares.row[v] |= row;
    }
    return squares;
}

static void find_solid_ink(Evidence *evidence)
{
    const RepselPicture *picture = evidence->picture;
    Bitmap ink = {}, blank = {}, centres;
    for (int p = 0; p < picture_area(picture); p++)
        (picture->ink[p] ? &ink : &blank)->row[evidence->margin + p / picture->width] |=
            (guint64)1 << (evidence->margin + p % picture->width);
    evidence->spoiled = squares_around(&blank, evidence->space->radius);
    for (int y = 0; y < SIDE; y++)
        centres.row[y] = ink.row[y] & ~evidence->spoiled.row[y];
    evidence->solid = squares_around(&centres, evidence->space->radius);
    for (int y = 0; y < SIDE; y++)
        evidence->solid.row[y] &= ink.row[y];
}

/* One square and its copies, with the first one's top left corner at (0,0). */
typedef struct {
    Bitmap pixels;
    int height;
    Bitmap fitting; /* the places for that corner at which no copy touches blank */
} Stamp;

VECTORIZED static Stamp make_stamp(const Evidence *evidence, Loop outer, Loop inner)
{
    const Space *space = evidence->space;
    int side = 2 * space->radius + 1, places = space->max_origin + 2 * space->max_offset + 1;
    Stamp stamp = {};
    for (int y = 0; y < places; y++)
        stamp.fitting.row[y] = ((guint64)1 << places) - 1;
    for (int k = 0; k < outer.count * inner.count; k++) {
        int i = k / inner.count, j = k % inner.count;
        int dx = i * outer.step[X] + j * inner.step[X], dy = i * outer.step[Y] + j * inner.step[Y];
        stamp.height = dy + side;
        for (int y = dy; y < dy + side; y++)
            stamp.pixels.row[y] |= (((guint64)1 << side) - 1) << dx;
        for (int y = 0; y < MIN(places, SIDE - dy - space->radius); y++)
            stamp.fitting.row[y] &=
                ~(evidence->spoiled.row[y + dy + space->radius] >> (dx + space->radius));
    }
    return stamp;
}

static inline int overlap(const Stamp *stamp, int x, int y, const Bitmap *bitmap)
{
    int count = 0;
    for (int v = y; v < MIN(y + stamp->height, SIDE); v++) {
        guint64 shared = stamp->pixels.row[v - y] << x & bitmap->row[v];
        if (shared)
            count += __builtin_popcountll(shared);
    }
    return count;
}

/* Stamps where that covers most of `left`, and returns how much. */
VECTORIZED static int stamp_best(const Stamp *stamp, Bitmap *left)
{
    int best = 0, best_x = 0, best_y = 0;
    for (int y = 0; y < SIDE; y++)
        for (guint64 places = stamp->fitting.row[y]; places; places &= places - 1) {
            int x = __builtin_ctzll(places), covered = overlap(stamp, x, y, left);
            if (covered > best) {
                best = covered;
                best_x = x;
                best_y = y;
            }
        }
    for (int v = best_y; best && v < MIN(best_y + stamp->height, SIDE); v++)
        left->row[v] &= ~(stamp->pixels.row[v - best_y] << best_x);
    return best;
}

/* How much solid ink this many squares cover, placed greedily. */
static int solid_covered(const Evidence *evidence, Loop outer, Loop inner, int squares)
{
    Stamp stamp = make_stamp(evidence, outer, inner);
    Bitmap left = evidence->solid;
    int covered = 0;
    for (int s = 0, more; s < squares && (more = stamp_best(&stamp, &left)); s++)
        covered += more;
    return covered;
}

/* What a guess must beat to be among the best few. */
static int score_to_beat(const GArray *best, int most)
{
    return (int)best->len < most ? -G_MAXINT16 : g_array_index(best, Guess, most - 1).score;
}

static void consider(GArray *best, int most, Guess guess)
{
    guint place = best->len;
    while (place > 0 && g_array_index(best, Guess, place - 1).score < guess.score)
        place--;
    g_array_insert_val(best, place, guess);
    g_array_set_size(best, MIN((int)best->len, most));
}

static const Loop no_loop = {.count = 1};

static int corner_gain(const Evidence *evidence, Loop loop)
{
    return evidence->gains[loop.step[Y] * (evidence->space->max_step + 1) + loop.step[X]];
}

/* Each guess has just an outer loop, but for the last, which has none. */
static GArray *guess_single_loops(Evidence *evidence)
{
    const Space *space = evidence->space;
    int side = space->max_step + 1;
    int squares = space->squares * space->max_count; /* for the other loop */
    GArray *singles = g_array_new(FALSE, FALSE, sizeof(Guess));
    for (int k = 1; k < side * side; k++) {
        Loop loop = {.count = space->max_count, .step = {k % side, k / side}};
        int gain = evidence->gains[k] = CORNER_GAIN * repeated_corners(evidence, loop.step);
        for (; loop.count > 1; loop.count--) {
            Guess guess = {{loop, no_loop}, gain + solid_covered(evidence, loop, no_loop, squares)};
            consider(singles, PAIRED_STEPS * (space->max_count - 1), guess);
        }
    }
    return g_array_append_vals(singles,
                               &(Guess){{no_loop, no_loop}, picture_area(evidence->picture)}, 1);
}

/* Together, two loops seldom cover more than either did with its extra squares. */
static void consider_pair(const Evidence *evidence, const Guess *a, const Guess *b, GArray *best,
                          int most)
{
    Loop outer = a->loops[LOOP_I], inner = b->loops[LOOP_I];
    int gains[] = {corner_gain(evidence, outer), corner_gain(evidence, inner)};
    bool same_step = outer.step[X] == inner.step[X] && outer.step[Y] == inner.step[Y];
    int n_loops = (outer.count > 1) + (inner.count > 1);
    Guess pair = {{outer, inner}, gains[0] + (same_step ? 0 : gains[1]) - LOOP_TOLL * n_loops};
    if (MIN(a->score - gains[0], b->score - gains[1]) <= score_to_beat(best, most) - pair.score)
        return;
    pair.score += solid_covered(evidence, outer, inner, evidence->space->squares);
    consider(best, most, pair);
}

GArray *hints_guess_loops(const RepselPicture *picture, const Space *space, int most)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Guess));
    if (most == 0)
        return pairs;
    size_t side = space->max_step + 1;
    g_autofree guint8 *corners = find_corners(picture);
    g_autofree int *gains = g_new0(int, side *side);
    Evidence evidence = {picture, space, space->max_offset + space->radius, .corners = corners,
                         gains};
    find_solid_ink(&evidence);
    g_autoptr(GArray) singles = guess_single_loops(&evidence);
    for (guint b = 0; b < singles->len; b++)
        for (guint a = 0; a <= b; a++)
            consider_pair(&evidence, &g_array_index(singles, Guess, a),
                          &g_array_index(singles, Guess, b), pairs, most);
    return pairs;
}

bool guesses_agree(const Guess *a, const Guess *b)
{
    const Loop swapped[LOOPS] = {b->loops[LOOP_J], b->loops[LOOP_I]};
    return memcmp(a->loops, b->loops, sizeof swapped) == 0 ||
           memcmp(a->loops, swapped, sizeof swapped) == 0;
}
