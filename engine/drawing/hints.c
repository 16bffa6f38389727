/* Two things give a step away. A loop repeats the corners of whatever it draws, so a step scores
 * for each corner that it carries onto one of the same kind. And solid ink can only be squares, so
 * steps score for each solid pixel that the space's few squares can then cover without any copy
 * touching blank. Single steps are scored first, and the best of them in pairs. */
#include "drawing/hints.h"

#include "drawing/picture.h"

enum {
    CORNER_GAIN = 4,
    PAIRED_STEPS = 48, /* the best single steps, which are then tried in pairs */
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

static int repeated_corners(const Evidence *evidence, const int step[AXES])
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
    Bitmap squares = {0};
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
    Bitmap ink = {0}, blank = {0}, centres;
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

static Stamp make_stamp(const Evidence *evidence, const Guess *guess, const int counts[LOOPS])
{
    const Space *space = evidence->space;
    int side = 2 * space->radius + 1, places = space->max_origin + 2 * space->max_offset + 1;
    Stamp stamp = {0};
    for (int y = 0; y < places; y++)
        stamp.fitting.row[y] = ((guint64)1 << places) - 1;
    for (int k = 0; k < counts[LOOP_I] * counts[LOOP_J]; k++) {
        int i = k / counts[LOOP_J], j = k % counts[LOOP_J];
        int dx = i * guess->step[LOOP_I][X] + j * guess->step[LOOP_J][X];
        int dy = i * guess->step[LOOP_I][Y] + j * guess->step[LOOP_J][Y];
        stamp.height = dy + side;
        for (int y = dy; y < dy + side; y++)
            stamp.pixels.row[y] |= (((guint64)1 << side) - 1) << dx;
        for (int y = 0; y < MIN(places, SIDE - dy - space->radius); y++)
            stamp.fitting.row[y] &=
                ~(evidence->spoiled.row[y + dy + space->radius] >> (dx + space->radius));
    }
    return stamp;
}

static int overlap(const Stamp *stamp, int x, int y, const Bitmap *bitmap)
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
static int stamp_best(const Stamp *stamp, Bitmap *left)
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

/* The most solid ink that this many squares cover, placed greedily, under any loop counts. */
static int solid_covered(const Evidence *evidence, const Guess *guess, int squares)
{
    int best = 0, counts[LOOPS];
    for (counts[LOOP_I] = 2; counts[LOOP_I] <= evidence->space->max_count; counts[LOOP_I]++)
        for (counts[LOOP_J] = 2; counts[LOOP_J] <= evidence->space->max_count; counts[LOOP_J]++) {
            Stamp stamp = make_stamp(evidence, guess, counts);
            Bitmap left = evidence->solid;
            int covered = 0;
            for (int s = 0, more; s < squares && (more = stamp_best(&stamp, &left)); s++)
                covered += more;
            best = MAX(best, covered);
        }
    return best;
}

static int best_first(gconstpointer a, gconstpointer b)
{
    return ((const Guess *)b)->score - ((const Guess *)a)->score;
}

static void keep_best(GArray *guesses, int most)
{
    g_array_sort(guesses, best_first); /* stable */
    g_array_set_size(guesses, MIN((int)guesses->len, most));
}

/* Each guess has a step for LOOP_I alone. A step of (0,0) stands for no loop, and is always kept.
 */
static GArray *guess_single_steps(const Evidence *evidence, int *gains)
{
    int side = evidence->space->max_step + 1;
    int squares = evidence->space->squares * evidence->space->max_count; /* for the other loop */
    GArray *singles = g_array_new(FALSE, FALSE, sizeof(Guess));
    for (int k = 1; k < side * side; k++) {
        Guess guess = {.step[LOOP_I] = {k % side, k / side}};
        gains[k] = CORNER_GAIN * repeated_corners(evidence, guess.step[LOOP_I]);
        guess.score = gains[k] + solid_covered(evidence, &guess, squares);
        g_array_append_val(singles, guess);
    }
    keep_best(singles, PAIRED_STEPS);
    return g_array_append_vals(singles, &(Guess){0}, 1);
}

GArray *hints_guess_steps(const RepselPicture *picture, const Space *space, int most)
{
    g_autofree guint8 *corners = find_corners(picture);
    Evidence evidence = {picture, space, space->max_offset + space->radius, .corners = corners};
    find_solid_ink(&evidence);
    int side = space->max_step + 1;
    g_autofree int *gains = g_new0(int, (size_t)side *side);
    g_autoptr(GArray) singles = guess_single_steps(&evidence, gains);

    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Guess));
    for (guint a = 0; a < singles->len; a++)
        for (guint b = a; b < singles->len; b++) {
            const int *i = g_array_index(singles, Guess, a).step[LOOP_I];
            const int *j = g_array_index(singles, Guess, b).step[LOOP_I];
            Guess guess = {{{i[X], i[Y]}, {j[X], j[Y]}},
                           gains[i[Y] * side + i[X]] + gains[j[Y] * side + j[X]]};
            guess.score += solid_covered(&evidence, &guess, space->squares);
            g_array_append_val(pairs, guess);
        }
    keep_best(pairs, most);
    return pairs;
}
