/* What the DFA network learns from: subsets that it has picked itself, and random ones, which keep
 * it from forgetting what it has learned to avoid. The target for a string is the share of the DFAs
 * fitting the subset that get it right (posterior.h). */
#include "dfa/course.h"

#include "dfa/generator.h"
#include "dfa/network.h"
#include "dfa/posterior.h"
#include "dfa/predictor.h"
#include "greedy.h"
#include "nn/vector.h"
#include "random.h"

enum {
    POOL = 128,   /* exercises that a pupil draws from */
    RENEWAL = 4,  /* batches, in which it renews one */
    SUBSETS = 2,  /* in its share of a batch */
    QUERIES = 48, /* about each subset */
    STRINGS = 400,
    MOST_PICKS = 160,
    HELD_OUT_TASKS = 200,
};
static constexpr double greedy_share = 0.25;
static constexpr double paper_share = 0.75;

typedef struct {
    AutomatonSpace space;
    Automaton *automaton;
    Corpus *corpus;
    int *order; /* of all the strings: a subset is a prefix of it */
} Exercise;

typedef struct {
    const Weights *weights;
    Mlp *network;
    GRand *random;
    Exercise pool[POOL];
    int n_made, n_batches;
} Pupil;

static Exercise new_exercise(GRand *random)
{
    Exercise exercise = {.space = paper_automata, .order = random_permutation(random, STRINGS)};
    exercise.space.only_last_accepts = g_rand_double(random) < paper_share;
    exercise.corpus = corpus_sample(exercise.space, STRINGS, random, &exercise.automaton);
    return exercise;
}

static void clear_exercise(Exercise *exercise)
{
    g_clear_pointer(&exercise->automaton, automaton_free);
    g_clear_pointer(&exercise->corpus, corpus_free);
    g_clear_pointer(&exercise->order, g_free);
}

/* Brings the network's own picks to the front of the order. */
static void select_greedily(Exercise *exercise, const Weights *weights)
{
    const Corpus *corpus = exercise->corpus;
    g_autoptr(Greedy) greedy =
        greedy_new(dfa_predictor_new(corpus, weights, NULL), corpus->accepted, STRINGS);
    for (int k = 0; k < MOST_PICKS; k++) {
        int example = greedy_next(greedy), place = k;
        greedy_observe(greedy, example);
        while (exercise->order[place] != example)
            place++;
        exercise->order[place] = exercise->order[k];
        exercise->order[k] = example;
    }
}

/* The mean loss on some strings outside a subset. Adds its share of a batch's gradient, if asked.
 */
static double study(Mlp *network, const Exercise *exercise, GRand *random, float *gradient)
{
    const Corpus *corpus = exercise->corpus;
    Examples subset = {exercise->order, random_between(random, 0, MOST_PICKS)};
    int queries[QUERIES];
    float *input = mlp_input(network, QUERIES);
    for (int k = 0; k < QUERIES; k++) {
        queries[k] = exercise->order[random_between(random, subset.count, STRINGS - 1)];
        Committee committee = {};
        for (int j = 0; j < subset.count; j++)
            committee_offer(&committee, &corpus->strings, queries[k], subset.examples[j]);
        dfa_network_input(corpus, queries[k], &committee, subset_stage(subset.count),
                          input + k * NETWORK_INPUTS);
    }
    float target[QUERIES], by_logit[QUERIES];
    dfa_posterior(corpus, exercise->space, exercise->automaton, subset,
                  (Examples){queries, QUERIES}, random, target);

    const float *logits = mlp_forward(network);
    double loss = 0;
    for (int k = 0; k < QUERIES; k++) {
        loss += cross_entropy(logits[k], target[k]);
        by_logit[k] = (sigmoid(logits[k]) - target[k]) / (QUERIES * SUBSETS);
    }
    if (gradient)
        mlp_backward(network, by_logit, gradient);
    return loss / QUERIES;
}

static void renew_pool(Pupil *pupil)
{
    Exercise *oldest = &pupil->pool[pupil->n_made++ % POOL];
    clear_exercise(oldest);
    *oldest = new_exercise(pupil->random);
    if (g_rand_double(pupil->random) < greedy_share)
        select_greedily(oldest, pupil->weights);
}

static double share(void *self, float *gradient)
{
    Pupil *pupil = self;
    if (pupil->n_batches++ % RENEWAL == 0)
        renew_pool(pupil);
    double loss = 0;
    for (int k = 0; k < SUBSETS; k++) {
        int drawn = random_between(pupil->random, 0, MIN(pupil->n_made, POOL) - 1);
        loss += study(pupil->network, &pupil->pool[drawn], pupil->random, gradient);
    }
    return loss / SUBSETS;
}

static double held_out_loss(void *self, GRand *random)
{
    const Pupil *pupil = self;
    double loss = 0;
    for (int k = 0; k < HELD_OUT_TASKS; k++) {
        Exercise exercise = new_exercise(random);
        loss += study(pupil->network, &exercise, random, NULL);
        clear_exercise(&exercise);
    }
    return loss / HELD_OUT_TASKS;
}

static void *begin(const void *, const Weights *weights, GRand *random, GError **error)
{
    Mlp *network = dfa_network_new(weights, error);
    if (!network)
        return NULL;
    Pupil *pupil = g_new0(Pupil, 1);
    pupil->weights = weights;
    pupil->network = network;
    pupil->random = random;
    return pupil;
}

static void end(void *self)
{
    Pupil *pupil = self;
    for (int k = 0; k < POOL; k++)
        clear_exercise(&pupil->pool[k]);
    mlp_free(pupil->network);
    g_free(pupil);
}

const Course dfa_courses[] = {
    {"default", .steps = 6000, .rate = 0.004, dfa_network_declare, begin, share, held_out_loss, end,
     NULL},
    {},
};
