/* What the ordering network learns from.
 *
 * Small tasks show subsets that greedy selection makes, and the target is the exact share of the
 * fitting orders. Large tasks cannot be counted. They show random subsets, which give nothing away,
 * so that the hidden order itself is a fair target. */
#include "ordering/course.h"

#include "greedy.h"
#include "nn/vector.h"
#include "ordering/counter.h"
#include "ordering/network.h"
#include "ordering/sample.h"
#include "random.h"

enum {
    SMALL_TASKS = 1, /* in a pupil's share of a batch */
    LARGE_TASKS = 1,
    MOST_COUNTED = 12, /* items */
    MOST_ITEMS = 300,
    MOST_REVEALED = 12, /* examples an item */
    MOST_ASKED = 128,
    HELD_OUT_SHARES = 200,
};

typedef struct {
    Mlp *network;
    GRand *random;
} Pupil;

/* Open pairs, and the right probability for each. */
typedef struct {
    Closure *known;
    RepselRelation pairs[MOST_ASKED];
    float targets[MOST_ASKED];
    int count;
} Quiz;

static void ask_if_open(Quiz *quiz, RepselRelation pair, float target)
{
    if (quiz->count < MOST_ASKED && closure_is_open(quiz->known, pair.left, pair.right)) {
        quiz->pairs[quiz->count] = pair;
        quiz->targets[quiz->count++] = target;
    }
}

static Quiz counted_quiz(GRand *random)
{
    int n_items = random_between(random, 3, MOST_COUNTED);
    g_autoptr(Ordering) task = ordering_sample(n_items, G_MAXINT, random);
    g_autoptr(Greedy) greedy =
        greedy_new(order_counter_new(task, NULL), task->outputs, task->n_examples);
    Quiz quiz = {.known = closure_new(task->base.n_items)};
    for (int k = random_between(random, 0, 3 * n_items / 2); k > 0 && greedy_least(greedy) < 1;
         k--) {
        int example = greedy_next(greedy);
        greedy_observe(greedy, example);
        closure_add(quiz.known, ordering_edge(task, example), NULL);
    }
    for (int e = 0; e < task->n_examples; e++) {
        float right = greedy_probability(greedy, e);
        ask_if_open(&quiz, task->base.relations[e], task->outputs[e] ? right : 1 - right);
    }
    return quiz;
}

/* Items are ranked by their numbers, which the network cannot see. */
static Quiz sampled_quiz(GRand *random)
{
    int n_items = (int)exp(g_rand_double_range(random, log(MOST_COUNTED), log(MOST_ITEMS)));
    Quiz quiz = {.known = closure_new(n_items)};
    for (int k = random_between(random, 0, MOST_REVEALED * n_items); k > 0; k--) {
        int a = random_between(random, 0, n_items - 1), b = random_between(random, 0, n_items - 1);
        closure_add(quiz.known, (Edge){MIN(a, b), MAX(a, b)}, NULL);
    }
    for (int k = 0; k < 4 * MOST_ASKED; k++) {
        int a = random_between(random, 0, n_items - 1), b = random_between(random, 0, n_items - 1);
        ask_if_open(&quiz, (RepselRelation){a, b}, a < b);
    }
    return quiz;
}

/* The quiz's mean loss. Adds `weight` times its gradient, if asked. */
static double study(Mlp *network, const Quiz *quiz, float weight, float *gradient)
{
    if (quiz->count == 0)
        return 0;
    float logits[MOST_ASKED], by_logit[MOST_ASKED];
    order_network_forward(network, quiz->known, quiz->pairs, quiz->count, logits);
    double loss = 0;
    for (int k = 0; k < quiz->count; k++) {
        loss += cross_entropy(logits[k], quiz->targets[k]);
        by_logit[k] = (sigmoid(logits[k]) - quiz->targets[k]) * weight / (float)quiz->count;
    }
    if (gradient)
        order_network_backward(network, by_logit, quiz->count, gradient);
    return loss / quiz->count;
}

static double study_share(Mlp *network, GRand *random, float *gradient)
{
    const float weight = 1.0F / (SMALL_TASKS + LARGE_TASKS);
    double loss = 0;
    for (int k = 0; k < SMALL_TASKS + LARGE_TASKS; k++) {
        Quiz quiz = k < SMALL_TASKS ? counted_quiz(random) : sampled_quiz(random);
        loss += study(network, &quiz, weight, gradient);
        closure_free(quiz.known);
    }
    return loss * weight;
}

static double share(void *self, float *gradient)
{
    const Pupil *pupil = self;
    return study_share(pupil->network, pupil->random, gradient);
}

static double held_out_loss(void *self, GRand *random)
{
    const Pupil *pupil = self;
    double loss = 0;
    for (int k = 0; k < HELD_OUT_SHARES; k++)
        loss += study_share(pupil->network, random, NULL);
    return loss / HELD_OUT_SHARES;
}

static void *begin(const void *, const Weights *weights, GRand *random, GError **error)
{
    Pupil pupil = {order_network_new(weights, error), random};
    return pupil.network ? g_memdup2(&pupil, sizeof pupil) : NULL;
}

static void end(void *self)
{
    mlp_free(((Pupil *)self)->network);
    g_free(self);
}

const Course ordering_courses[] = {
    {"default", .steps = 10000, .rate = 0.01, order_network_declare, begin, share, held_out_loss,
     end, NULL},
    {},
};
