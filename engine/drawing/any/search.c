/* Covers the ink greedily. Then, over and over, takes a few motifs out and covers what they leave
 * bare, keeping the result unless it costs more. When that stops paying, it starts afresh. */
#include "drawing/any/search.h"

#include <string.h>

#include "drawing/any/paper.h"
#include "drawing/any/ruin.h"
#include "drawing/any/runs.h"
#include "drawing/any/steps.h"
#include "drawing/picture.h"
#include "random.h"

/* Work, as Ink counts it. */
enum { BASE_WORK = 40000000, WORK_PER_PIXEL = 1000, MOST_WORK = 500000000 };
enum { ENOUGH_TIES = 20, LINGERING_EFFORT = 10 };
/* A descent ends after this many failures in a row for each unit of its cost. */
enum { PATIENCE = 10 };
enum { RECENT_LATTICES = 4 };

typedef struct {
    Ink *ink;
    Cover *cover;
    GRand *random;
    const Budget *budget;
    GArray *popular; /* steps */
    GArray *runs;    /* the merged runs, as Motifs */
    Lattice recent[RECENT_LATTICES];
    gint64 last_work;
    bool linger;
    GArray *best;
    int best_cost;
    int ties; /* later descents that ended at the best cost */
} Search;

static bool must_stop(const Search *search)
{
    return search->ink->work > search->last_work || budget_must_stop(search->budget);
}

/* Moves the lattice to the front of the recent ones. */
static void remember(Search *search, Lattice lattice)
{
    if (!lattice_cost(&lattice))
        return;
    int k = 0;
    while (k < RECENT_LATTICES - 1 && !lattice_equal(&search->recent[k], &lattice))
        k++;
    memmove(search->recent + 1, search->recent, k * sizeof lattice);
    search->recent[0] = lattice;
}

/* The best motif found for a bare pixel, with this many searches for new loops. */
static Motif choose_motif(Search *search, int pixel, const Repair *repair, int probes)
{
    Ink *ink = search->ink;
    Contest contest = {ink,
                       search->cover,
                       search->random,
                       pixel,
                       .last_work = ink->work + 100000 + 16 * picture_area(ink->picture),
                       .loop_price = repair->loop_price,
                       .sponsored = repair->sponsored};
    propose_shapes(&contest, &(Motif){.lattice = NO_LOOPS}, ink_point(ink, pixel));
    Shape plain = contest.winner.shape;
    for (int k = 0; k < probes; k++)
        propose_lattices(&contest, &plain, search->popular);
    for (int k = 0; k < RECENT_LATTICES; k++)
        if (lattice_cost(&search->recent[k]) &&
            (lattice_equal(&search->recent[k], &repair->sponsored) ||
             cover_uses(search->cover, &search->recent[k]) || roll(search->random, 2)))
            propose_on_lattice(&contest, &search->recent[k]);
    return contest.winner;
}

/* Covers the bare ink. False if that would cost more than `most`, or the search must stop. */
static bool fill(Search *search, const Repair *repair, int most)
{
    for (int pixel; (pixel = cover_draw_bare(search->cover, search->random)) >= 0;) {
        if (cover_cost(search->cover) > most || must_stop(search))
            return false;
        /* The second half of the work must be enough to finish even a noisy picture. */
        bool hurried = most == G_MAXINT && 2 * search->ink->work > search->last_work;
        if (hurried)
            memset(search->recent, 0, sizeof search->recent);
        Motif motif = choose_motif(search, pixel, repair, hurried ? 0 : repair->probes);
        cover_add(search->cover, &motif);
        remember(search, motif.lattice);
    }
    return cover_cost(search->cover) <= most;
}

/* Merged runs cover whatever there was no time for. */
static void build(Search *search)
{
    if (!fill(search, &(Repair){NO_LOOPS, .loop_price = 0.7, .probes = 4}, G_MAXINT))
        for (guint k = 0; k < search->runs->len; k++) {
            const Motif *run = &g_array_index(search->runs, Motif, k);
            if (bare_gain(cover_bare(search->cover), run))
                cover_add(search->cover, run);
        }
    cover_keep(search->cover);
}

static void remember_a_group(Search *search)
{
    const Motif *motif = cover_motif(search->cover, roll(search->random, cover_ids(search->cover)));
    if (motif)
        remember(search, motif->lattice);
}

/* Returns whether the cost fell. */
static bool rework(Search *search)
{
    int cost = cover_cost(search->cover);
    remember_a_group(search);
    Repair repair = ruin(search->cover, search->ink, search->popular, search->random);
    remember(search, repair.former);
    remember(search, repair.sponsored);
    if (fill(search, &repair, cost))
        cover_keep(search->cover);
    else
        cover_undo(search->cover);
    return cover_cost(search->cover) < cost;
}

/* A search that lingers goes on for as long as it still gains. */
static void renew_allowance(Search *search)
{
    if (search->linger && cover_cost(search->cover) < search->best_cost)
        search->last_work = MAX(search->last_work, 4 * search->ink->work);
}

static void descend(Search *search)
{
    Cover *cover = search->cover = cover_new(search->ink);
    build(search);
    for (int failures = 0; failures < PATIENCE * cover_cost(cover) && !must_stop(search);) {
        failures = rework(search) ? 0 : failures + 1;
        if (!failures)
            renew_allowance(search);
    }
    search->ties += cover_cost(cover) == search->best_cost;
    if (cover_cost(cover) < search->best_cost) {
        g_array_unref(search->best);
        search->best = cover_motifs(cover);
        search->best_cost = cover_cost(cover);
        search->ties = 0;
    }
    cover_free(cover);
}

GArray *search_motifs(const RepselPicture *picture, guint64 seed, const Budget *budget, bool linger)
{
    g_autoptr(Ink) ink = ink_new(picture);
    g_autoptr(GRand) random = random_new(seed, STREAM_SYNTHESIS);
    g_autoptr(GArray) popular = steps_popular(ink);
    g_autoptr(GArray) runs = merged_runs(picture);
    gint64 work = MIN(BASE_WORK + (gint64)WORK_PER_PIXEL * picture_area(picture), MOST_WORK);
    int effort = linger ? LINGERING_EFFORT : 1;
    Search search = {
        .ink = ink,
        .random = random,
        .budget = budget,
        .popular = popular,
        .runs = runs,
        .last_work = effort * work,
        .linger = linger,
        .best = g_array_ref(runs),
        .best_cost = (int)runs->len,
    };
    while (search.best_cost > 1 && search.ties < effort * ENOUGH_TIES && !must_stop(&search))
        descend(&search);

    g_autoptr(GArray) found = search.best;
    GArray *cheaper = paper_motifs(picture, search.best_cost, seed, budget);
    return cheaper ? cheaper : g_steal_pointer(&found);
}
