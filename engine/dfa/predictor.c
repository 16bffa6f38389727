/* Runs the network on just those strings whose committees have changed, until the subset reaches a
 * new stage. */
#include "dfa/predictor.h"

#include "dfa/network.h"
#include "error.h"
#include "nn/vector.h"

enum { BATCH = 256, MOST_STRINGS = 200000 };

typedef struct {
    Committee committee;
    bool chosen, predicted;
} Query;

typedef struct {
    Predictor base;
    const Corpus *corpus;
    Mlp *network;
    Query *queries;  /* by example */
    GArray *pending; /* chosen since the last update */
    int n_chosen;
} DfaPredictor;

static void observe(Predictor *base, int example)
{
    DfaPredictor *self = (DfaPredictor *)base;
    self->queries[example].chosen = true;
    g_array_append_val(self->pending, example);
}

static void predict(DfaPredictor *self, const int *examples, int count, GArray *predictions)
{
    int stage = subset_stage(self->n_chosen);
    float *input = mlp_input(self->network, count);
    for (int k = 0; k < count; k++)
        dfa_network_input(self->corpus, examples[k], &self->queries[examples[k]].committee, stage,
                          input + k * NETWORK_INPUTS);
    const float *logits = mlp_forward(self->network);
    RepselPrediction batch[BATCH];
    for (int k = 0; k < count; k++) {
        float logit = self->corpus->accepted[examples[k]] ? logits[k] : -logits[k];
        batch[k] = (RepselPrediction){examples[k], sigmoid(logit)};
    }
    g_array_append_vals(predictions, batch, count);
}

static void update(Predictor *base, GArray *predictions)
{
    DfaPredictor *self = (DfaPredictor *)base;
    const RepselStrings *strings = &self->corpus->strings;
    const int *pending = (const int *)self->pending->data;
    int n_pending = (int)self->pending->len;
    bool same_stage = subset_stage(self->n_chosen) == subset_stage(self->n_chosen + n_pending);
    self->n_chosen += n_pending;
    for (int k = 0; k < n_pending; k++) {
        RepselPrediction known = {pending[k], self->corpus->accepted[pending[k]]};
        g_array_append_val(predictions, known);
    }

    int batch[BATCH], count = 0;
    for (int e = 0; e < strings->n_strings; e++) {
        Query *query = &self->queries[e];
        if (query->chosen)
            continue;
        bool changed = !query->predicted || !same_stage;
        for (int k = 0; k < n_pending; k++)
            changed |= committee_offer(&query->committee, strings, e, pending[k]);
        query->predicted = true;
        if (changed)
            batch[count++] = e;
        if (count == BATCH) {
            predict(self, batch, count, predictions);
            count = 0;
        }
    }
    if (count > 0)
        predict(self, batch, count, predictions);
    g_array_set_size(self->pending, 0);
}

static void free_predictor(Predictor *base)
{
    DfaPredictor *self = (DfaPredictor *)base;
    mlp_free(self->network);
    g_free(self->queries);
    g_array_unref(self->pending);
    g_free(self);
}

Predictor *dfa_predictor_new(const Corpus *corpus, const Weights *weights, GError **error)
{
    int n_strings = corpus->strings.n_strings;
    if (n_strings > MOST_STRINGS)
        return fail_null(error, REPSEL_ERROR_LIMIT,
                         "%d strings are too many for the network: the limit is %d", n_strings,
                         MOST_STRINGS);
    Mlp *network = dfa_network_new(weights, error);
    if (!network)
        return NULL;
    DfaPredictor *self = g_new(DfaPredictor, 1);
    *self = (DfaPredictor){.base = {observe, update, free_predictor, .reach = REPSEL_NEIGHBOURS},
                           .corpus = corpus,
                           .network = network,
                           .queries = g_new0(Query, n_strings),
                           .pending = g_array_new(FALSE, FALSE, sizeof(int))};
    return &self->base;
}
