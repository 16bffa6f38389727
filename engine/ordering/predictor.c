/* A relation that the subset settles, by transitivity, is given 0 or 1 and never looked at again.
 * The network estimates the open ones, anew whenever more is known of either of their items. */
#include "ordering/predictor.h"

#include <string.h>

#include "error.h"
#include "nn/vector.h"
#include "ordering/network.h"

enum { BATCH = 256, MOST_ITEMS = 500, MOST_EXAMPLES = 100000 };
static constexpr float least_doubt = 1e-6F; /* keeps an estimate from rounding to a certainty */

typedef struct {
    Predictor base;
    const Ordering *ordering;
    Mlp *network;
    Closure *known;
    bool *changed; /* by item, since the last update */
    int *open;     /* the examples that were open then */
    int n_open;
} OrderPredictor;

static void observe(Predictor *base, int example)
{
    OrderPredictor *self = (OrderPredictor *)base;
    closure_add(self->known, ordering_edge(self->ordering, example), self->changed);
}

static void estimate(OrderPredictor *self, const int *examples, int count, GArray *predictions)
{
    RepselRelation pairs[BATCH] = {};
    float logits[BATCH];
    for (int k = 0; k < count; k++)
        pairs[k] = self->ordering->base.relations[examples[k]];
    order_network_forward(self->network, self->known, pairs, count, logits);
    for (int k = 0; k < count; k++) {
        float p_true = CLAMP(sigmoid(logits[k]), least_doubt, 1 - least_doubt);
        g_array_append_val(predictions, ((RepselPrediction){examples[k], p_true}));
    }
}

static void update(Predictor *base, GArray *predictions)
{
    OrderPredictor *self = (OrderPredictor *)base;
    int batch[BATCH], n_batched = 0, n_kept = 0;
    for (int k = 0; k < self->n_open; k++) {
        int example = self->open[k];
        RepselRelation pair = self->ordering->base.relations[example];
        bool outdated = self->changed[pair.left] || self->changed[pair.right];
        if (outdated && !closure_is_open(self->known, pair.left, pair.right)) {
            bool output = closure_has(self->known, pair.left, pair.right);
            g_array_append_val(predictions, ((RepselPrediction){example, output}));
            continue;
        }
        self->open[n_kept++] = example;
        if (outdated)
            batch[n_batched++] = example;
        if (n_batched == BATCH) {
            estimate(self, batch, n_batched, predictions);
            n_batched = 0;
        }
    }
    if (n_batched > 0)
        estimate(self, batch, n_batched, predictions);
    self->n_open = n_kept;
    memset(self->changed, false, self->ordering->base.n_items);
}

static void free_predictor(Predictor *base)
{
    OrderPredictor *self = (OrderPredictor *)base;
    mlp_free(self->network);
    closure_free(self->known);
    g_free(self->changed);
    g_free(self->open);
    g_free(self);
}

Predictor *order_predictor_new(const Ordering *ordering, const Weights *weights, GError **error)
{
    int n_items = ordering->base.n_items, n_examples = ordering->n_examples;
    if (n_items > MOST_ITEMS || n_examples > MOST_EXAMPLES)
        return fail_null(error, REPSEL_ERROR_LIMIT,
                         "%d items with %d relations are too many for the network: the limits are "
                         "%d and %d; use --method hasse",
                         n_items, n_examples, MOST_ITEMS, MOST_EXAMPLES);
    Mlp *network = order_network_new(weights, error);
    if (!network)
        return NULL;
    OrderPredictor *self = g_new(OrderPredictor, 1);
    *self = (OrderPredictor){.base = {.observe = observe, .update = update, .free = free_predictor},
                             .ordering = ordering,
                             .network = network,
                             .known = closure_new(n_items),
                             .changed = g_new(bool, n_items),
                             .open = g_new(int, n_examples),
                             .n_open = n_examples};
    memset(self->changed, true, n_items);
    for (int e = 0; e < n_examples; e++)
        self->open[e] = e;
    return &self->base;
}
