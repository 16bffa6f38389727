/* An order is built from the bottom up, and which items may come next depends only on the set of
 * those already placed: a down-set. So count the ways to reach each such set and the ways to finish
 * from it. The orders that place an item right after a set number their product, and in all of them
 * the set's members are below that item. */
#include "ordering/counter.h"

#include <string.h>

#include "error.h"

enum { MOST_ITEMS = 20 }; /* 20! fits in 64 bits, and 21! does not */

typedef guint32 ItemSet;

typedef struct {
    Predictor base;
    const Ordering *ordering;
    ItemSet everything;
    ItemSet lowers[MOST_ITEMS];            /* what the subset puts directly below each item */
    guint64 *to_reach, *to_finish;         /* by set */
    guint64 below[MOST_ITEMS][MOST_ITEMS]; /* [a][b]: the orders with a below b */
} OrderCounter;

static int first_of(ItemSet set)
{
    return __builtin_ctz(set);
}

static ItemSet rest_of(ItemSet set)
{
    return set & (set - 1);
}

static ItemSet may_follow(const OrderCounter *self, ItemSet placed)
{
    ItemSet ready = 0;
    for (int item = 0; item < self->ordering->base.n_items; item++)
        ready |= (ItemSet)((self->lowers[item] & ~placed) == 0) << item;
    return ready & ~placed;
}

static void count_upwards(OrderCounter *self)
{
    memset(self->to_reach, 0, (self->everything + 1) * sizeof(guint64));
    self->to_reach[0] = 1;
    for (ItemSet placed = 0; placed < self->everything; placed++)
        if (self->to_reach[placed])
            for (ItemSet next = may_follow(self, placed); next; next = rest_of(next))
                self->to_reach[placed | 1U << first_of(next)] += self->to_reach[placed];
}

static void count_downwards(OrderCounter *self)
{
    memset(self->below, 0, sizeof self->below);
    self->to_finish[self->everything] = 1;
    for (ItemSet placed = self->everything; placed-- > 0;) {
        if (!self->to_reach[placed])
            continue;
        self->to_finish[placed] = 0;
        for (ItemSet next = may_follow(self, placed); next; next = rest_of(next)) {
            int item = first_of(next);
            guint64 ways = self->to_finish[placed | 1U << item];
            self->to_finish[placed] += ways;
            for (ItemSet lower = placed; lower; lower = rest_of(lower))
                self->below[first_of(lower)][item] += self->to_reach[placed] * ways;
        }
    }
}

static void observe(Predictor *base, int example)
{
    OrderCounter *self = (OrderCounter *)base;
    Edge edge = ordering_edge(self->ordering, example);
    if (!ordering_is_trivial(self->ordering, example))
        self->lowers[edge.upper] |= 1U << edge.lower;
}

static void update(Predictor *base, GArray *predictions)
{
    OrderCounter *self = (OrderCounter *)base;
    count_upwards(self);
    count_downwards(self);
    guint64 orders = self->to_reach[self->everything];
    base->programs = (double)orders;
    for (int e = 0; e < self->ordering->n_examples; e++) {
        RepselRelation relation = self->ordering->base.relations[e];
        guint64 n_true = self->below[relation.left][relation.right];
        float share = exact_share(base->programs, n_true > 0, n_true < orders, (double)n_true);
        g_array_append_val(predictions, ((RepselPrediction){e, share}));
    }
}

static void free_counter(Predictor *base)
{
    OrderCounter *self = (OrderCounter *)base;
    g_free(self->to_reach);
    g_free(self->to_finish);
    g_free(self);
}

Predictor *order_counter_new(const Ordering *ordering, GError **error)
{
    int n_items = ordering->base.n_items;
    if (n_items > MOST_ITEMS)
        return fail_null(error, REPSEL_ERROR_LIMIT,
                         "%d items are too many to count the orders: the limit is %d; use --method "
                         "nn or hasse",
                         n_items, MOST_ITEMS);
    ItemSet n_sets = 1U << n_items;
    OrderCounter *self = g_new(OrderCounter, 1);
    *self = (OrderCounter){.base = {.observe = observe, .update = update, .free = free_counter},
                           .ordering = ordering,
                           .everything = n_sets - 1,
                           .to_reach = g_new(guint64, n_sets),
                           .to_finish = g_new(guint64, n_sets)};
    return &self->base;
}
