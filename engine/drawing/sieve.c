/* Under given loops, a program is a few shapes whose copies avoid the chosen blanks and cover the
 * chosen ink. That is a small set cover. It is made easier than the truth, so that a refusal is
 * always right: only 64 of the ink pixels count, the origin is ignored, and an elbow may go on past
 * its bend both ways, as a cross.
 *
 * Coordinates are moved by the space's offset, so that none is negative. A shape's place is that of
 * its first copy. */
#include "drawing/sieve.h"

#include "drawing/cover.h"
#include "drawing/picture.h"
#include "vectorized.h"

enum { MOST_INK = 64, MOST_COPIES = 9, PLACES = 32, SIDE = 80, SKIPS = 1 << LOOPS };

typedef struct {
    int at[MOST_COPIES][AXES];
    int count;
} Offsets;

/* A stretch of places along one line, between two at which a copy would touch blank. */
typedef struct {
    int line;
    guint32 places;
    Mask ink;
} Run;

typedef struct {
    Run all[MOST_COPIES * MOST_INK];
    int count, most_ink;
} Runs;

typedef struct {
    const Space *space;
    int n_places; /* along each axis */
    int ink[MOST_INK][AXES], n_ink;
    guint64 blank[AXES][SIDE];            /* the rows, and then the columns */
    guint64 spoiled[SIDE], reached[SIDE]; /* centres of squares that touch blank, and ink */
    Mask around[SIDE][SIDE];              /* that ink */

    Runs runs[SKIPS][AXES];
    GArray *squares, *elbows; /* of Masks */
} Sieve;

static void note_pixel(Sieve *sieve, int x, int y, bool ink)
{
    if (ink) {
        sieve->ink[sieve->n_ink][X] = x;
        sieve->ink[sieve->n_ink++][Y] = y;
    } else {
        sieve->blank[X][y] |= (guint64)1 << x;
        sieve->blank[Y][x] |= (guint64)1 << y;
    }
    int radius = sieve->space->radius;
    for (int v = MAX(y - radius, 0); v <= y + radius; v++)
        for (int u = MAX(x - radius, 0); u <= x + radius; u++) {
            (ink ? sieve->reached : sieve->spoiled)[v] |= (guint64)1 << u;
            sieve->around[v][u] |= ink ? (Mask)1 << (sieve->n_ink - 1) : 0;
        }
}

/* Of too many ink pixels, it takes an even spread. */
static void note_pixels(Sieve *sieve, const RepselPicture *picture, const bool *chosen)
{
    int offset = sieve->space->max_offset, n_ink = 0, n_seen = 0;
    for (int p = 0; p < picture_area(picture); p++)
        n_ink += chosen[p] && picture->ink[p];
    for (int p = 0; p < picture_area(picture); p++)
        if (chosen[p] && (!picture->ink[p] || n_seen++ * MOST_INK >= sieve->n_ink * n_ink) &&
            (!picture->ink[p] || sieve->n_ink < MOST_INK))
            note_pixel(sieve, p % picture->width + offset, p / picture->width + offset,
                       picture->ink[p]);
}

/* `skips` has a bit for each loop whose first turn is left out. */
static Offsets offsets_of(const Loop *loops, int skips)
{
    Offsets offsets = {};
    for (int i = skips >> LOOP_I & 1; i < loops[LOOP_I].count; i++)
        for (int j = skips >> LOOP_J & 1; j < loops[LOOP_J].count; j++, offsets.count++)
            for (int axis = 0; axis < AXES; axis++)
                offsets.at[offsets.count][axis] =
                    i * loops[LOOP_I].step[axis] + j * loops[LOOP_J].step[axis];
    return offsets;
}

/* For each line of places, those from which a copy lands on the bitmap, whose lines run along the
 * axis. */
VECTORIZED static void pull_back(const guint64 *bitmap, const Offsets *offsets, int axis,
                                 guint32 *restrict lines)
{
    memset(lines, 0, PLACES * sizeof *lines);
    for (int k = 0; k < offsets->count; k++)
        for (int line = 0; line < PLACES; line++)
            lines[line] |= (guint32)(bitmap[line + offsets->at[k][!axis]] >> offsets->at[k][axis]);
}

/* Returns the most ink that one of them covers. */
VECTORIZED static int list_squares(Sieve *sieve, const Offsets *offsets)
{
    guint32 spoiled[PLACES], reached[PLACES], within = (1U << sieve->n_places) - 1;
    pull_back(sieve->spoiled, offsets, X, spoiled);
    pull_back(sieve->reached, offsets, X, reached);
    Mask *squares = (Mask *)g_array_set_size(sieve->squares, PLACES * PLACES)->data;
    int count = 0, most = 0;
    for (int y = 0; y < sieve->n_places; y++)
        for (guint32 row = within & reached[y] & ~spoiled[y]; row; row &= row - 1) {
            Mask ink = 0;
            for (int k = 0; k < offsets->count; k++)
                ink |= sieve->around[y + offsets->at[k][Y]][__builtin_ctz(row) + offsets->at[k][X]];
            most = MAX(most, __builtin_popcountll(ink));
            squares[count] = ink;
            count += count == 0 || ink != squares[count - 1];
        }
    g_array_set_size(sieve->squares, count);
    return most;
}

/* Only those that hold ink. */
VECTORIZED static void list_runs(const Sieve *sieve, const Offsets *offsets, int axis, Runs *runs)
{
    guint32 walls[PLACES];
    pull_back(sieve->blank[axis], offsets, axis, walls);
    guint16 numbers[PLACES][PLACES] = {}; /* from 1, by line and first place */
    runs->count = runs->most_ink = 0;
    for (int k = 0; k < offsets->count; k++)
        for (int ink = 0; ink < sieve->n_ink; ink++) {
            int place = sieve->ink[ink][axis] - offsets->at[k][axis];
            int line = sieve->ink[ink][!axis] - offsets->at[k][!axis];
            if (MIN(place, line) < 0 || MAX(place, line) >= sieve->n_places ||
                walls[line] >> place & 1)
                continue;
            int first = 31 - __builtin_clz((walls[line] & ((1U << place) - 1)) << 1 | 1);
            if (!numbers[line][first]) {
                guint32 open = ~walls[line] >> first << first; /* adding carries through the run */
                runs->all[runs->count++] = (Run){line, open & ~(open + (1U << first)), 0};
                numbers[line][first] = (guint16)runs->count;
            }
            Run *run = &runs->all[numbers[line][first] - 1];
            run->ink |= (Mask)1 << ink;
            runs->most_ink = MAX(runs->most_ink, __builtin_popcountll(run->ink));
        }
}

/* Those that cover at least so much ink. */
VECTORIZED static void list_elbows(const Runs runs[AXES], int least, GArray *elbows)
{
    const Run *rows = runs[X].all, *columns = runs[Y].all;
    for (int axis = 0; axis < AXES; axis++)
        for (const Run *run = runs[axis].all; run < runs[axis].all + runs[axis].count; run++)
            if (__builtin_popcountll(run->ink) >= least)
                g_array_append_val(elbows, run->ink);
    for (const Run *row = rows; row < rows + runs[X].count; row++)
        for (const Run *column = columns; column < columns + runs[Y].count; column++) {
            Mask ink = row->ink | column->ink;
            bool cross = row->places >> column->line & column->places >> row->line & 1;
            if (cross & (__builtin_popcountll(ink) >= least))
                g_array_append_val(elbows, ink);
        }
}

static bool admits(Sieve *sieve, const Loop *loops)
{
    const Space *space = sieve->space;
    Offsets all = offsets_of(loops, 0);
    int by_square = list_squares(sieve, &all), by_elbow = 0;
    for (int skips = 0; skips < SKIPS; skips++) {
        Offsets offsets = offsets_of(loops, skips);
        Runs *runs = sieve->runs[skips];
        for (int axis = 0; axis < AXES; axis++)
            list_runs(sieve, &offsets, axis, &runs[axis]);
        by_elbow = MAX(by_elbow, runs[X].most_ink + runs[Y].most_ink);
    }
    int slack = space->squares * by_square + space->elbows * by_elbow - sieve->n_ink;
    if (slack < 0)
        return false;
    g_array_set_size(sieve->elbows, 0);
    for (int skips = 0; skips < SKIPS; skips++)
        list_elbows(sieve->runs[skips], by_elbow - slack, sieve->elbows);
    Pieces kinds[] = {{(Mask *)sieve->squares->data, (int)sieve->squares->len, space->squares},
                      {(Mask *)sieve->elbows->data, (int)sieve->elbows->len, space->elbows}};
    return cover_may_exist(sieve->n_ink ? G_MAXUINT64 >> (MOST_INK - sieve->n_ink) : 0, kinds);
}

/* Number 0 runs once, and the others have each step with each count. */
static Loop numbered_loop(const Space *space, int number)
{
    int side = space->max_step + 1, n_steps = side * side - 1, step = (number - 1) % n_steps + 1;
    return number ? (Loop){.count = 2 + (number - 1) / n_steps, .step = {step % side, step / side}}
                  : (Loop){.count = 1};
}

static Sieve *sieve_new(const RepselPicture *picture, const Space *space, const bool *chosen)
{
    Sieve *sieve = g_new0(Sieve, 1);
    sieve->space = space;
    sieve->n_places = space->max_origin + 2 * space->max_offset + 1;
    sieve->squares = g_array_new(FALSE, FALSE, sizeof(Mask));
    sieve->elbows = g_array_new(FALSE, FALSE, sizeof(Mask));
    note_pixels(sieve, picture, chosen);
    return sieve;
}

static void sieve_free(Sieve *sieve)
{
    g_array_unref(sieve->squares);
    g_array_unref(sieve->elbows);
    g_free(sieve);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sieve, sieve_free)

GArray *sieve_loops(const RepselPicture *picture, const Space *space, const bool *chosen, int most,
                    const Budget *budget)
{
    g_autoptr(Sieve) sieve = sieve_new(picture, space, chosen);
    g_autoptr(GArray) admitted = g_array_new(FALSE, FALSE, sizeof(Guess));
    int side = space->max_step + 1, n_loops = 1 + (side * side - 1) * (space->max_count - 1);
    for (int outer = 0; outer < n_loops; outer++) {
        for (int inner = 0; inner <= outer && (int)admitted->len <= most; inner++) {
            Guess guess = {{numbered_loop(space, outer), numbered_loop(space, inner)}, 0};
            if (admits(sieve, guess.loops))
                g_array_append_val(admitted, guess);
        }
        if ((int)admitted->len > most || budget_must_stop(budget))
            return NULL;
    }
    return g_steal_pointer(&admitted);
}
