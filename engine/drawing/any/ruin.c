/* The ways to take a cover apart. Each starts from a random motif, the victim. */
#include "drawing/any/ruin.h"

#include "drawing/any/contest.h"

enum { MOST_NEIGHBOURS = 5, MOST_IDS_TRIED = 256 };
/* A cover this cheap may be one group in disguise, and is quick to rebuild. */
enum { SMALL_COST = 30 };

typedef struct {
    Cover *cover;
    Ink *ink;
    GRand *random;
    Motif victim;
} Ruin;

static int between(const Ruin *ruin, int a, int b)
{
    return MIN(a, b) + roll(ruin->random, ABS(a - b) + 1);
}

/* Takes out the owners of pixels ever farther from a spot on the victim. */
static void remove_neighbours(Ruin *ruin, int count)
{
    const Shape *shape = &ruin->victim.shape;
    const Lattice *lattice = &ruin->victim.lattice;
    Point spot = lattice_offset(lattice, roll(ruin->random, lattice->loops[LOOP_I].count),
                                roll(ruin->random, lattice->loops[LOOP_J].count));
    for (int axis = 0; axis < AXES; axis++)
        spot.at[axis] += roll(ruin->random, 2) ? shape->from[axis] : shape->to[axis];
    for (int k = 0; k < 100 && count > 0; k++) {
        int radius = 2 + k / 4 + k * k / 400;
        Point offset = {{between(ruin, -radius, radius), between(ruin, -radius, radius)}};
        int id = cover_owner(ruin->cover, point_moved(spot, offset, 1));
        ruin->ink->work += 5;
        if (id != NO_MOTIF) {
            cover_remove(ruin->cover, id);
            count--;
        }
    }
}

typedef bool Kinship(const Motif *victim, const Motif *other);

static bool same_group(const Motif *victim, const Motif *other)
{
    return lattice_equal(&victim->lattice, &other->lattice);
}

static bool same_group_or_none(const Motif *victim, const Motif *other)
{
    return same_group(victim, other) || !lattice_cost(&other->lattice);
}

static bool same_shape(const Motif *victim, const Motif *other)
{
    const Shape *a = &victim->shape, *b = &other->shape;
    return a->kind == b->kind && a->to[X] - a->from[X] == b->to[X] - b->from[X] &&
           a->to[Y] - a->from[Y] == b->to[Y] - b->from[Y];
}

static bool anything(const Motif *, const Motif *)
{
    return true;
}

static void remove_kin(Ruin *ruin, Kinship *related, int count)
{
    int ids = cover_ids(ruin->cover), start = roll(ruin->random, ids);
    for (int k = 0; k < MIN(ids, MOST_IDS_TRIED) && count > 0; k++) {
        const Motif *other = cover_motif(ruin->cover, (start + k) % ids);
        ruin->ink->work += 2;
        if (other && related(&ruin->victim, other)) {
            cover_remove(ruin->cover, (start + k) % ids);
            count--;
        }
    }
}

/* The victim's lattice with another count or another step. Copies that are hidden or clipped often
 * leave the first guess a little off. */
static Lattice vary_lattice(const Ruin *ruin, const GArray *popular)
{
    Lattice lattice = ruin->victim.lattice;
    Loop *loop = &lattice.loops[roll(ruin->random, LOOPS)];
    if (loop->count > 1 && roll(ruin->random, 3)) {
        loop->count += roll(ruin->random, 2) ? 1 : -1;
    } else if (popular->len) {
        int rank = roll(ruin->random, 1 + roll(ruin->random, (int)popular->len));
        Point step = g_array_index(popular, Point, rank);
        *loop = (Loop){between(ruin, 2, 3), {step.at[X], step.at[Y]}};
    }
    return lattice_normalize(lattice);
}

Repair ruin(Cover *cover, Ink *ink, const GArray *popular, GRand *random)
{
    bool small = cover_cost(cover) <= SMALL_COST;
    int id;
    do
        id = roll(random, cover_ids(cover));
    while (!cover_motif(cover, id));
    Ruin ruin = {cover, ink, random, *cover_motif(cover, id)};
    cover_remove(cover, id);

    Repair repair = {NO_LOOPS, ruin.victim.lattice, g_rand_double_range(random, 0.3, 1),
                     .probes = roll(random, 3)};
    bool looped = lattice_cost(&repair.former);
    int way = roll(random, 10);
    if (way < 3 && looped) {
        repair.sponsored = roll(random, 4) ? vary_lattice(&ruin, popular) : repair.former;
        repair.probes = 0;
        Kinship *const kin[] = {same_group, same_group_or_none, anything};
        remove_kin(&ruin, kin[small ? roll(random, 3) : 0], SMALL_COST);
    } else if (way == 8 && looped) {
        remove_kin(&ruin, same_group, SMALL_COST);
    } else if (way == 9) {
        remove_kin(&ruin, same_shape, 2 * MOST_NEIGHBOURS);
    }
    remove_neighbours(&ruin, between(&ruin, 1, MOST_NEIGHBOURS));
    return repair;
}
