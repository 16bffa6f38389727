#include "counterexample.h"

#include "choice.h"
#include "random.h"

typedef struct {
    const char *name;
    int (*choose)(Chooser *chooser, const int *wrong, int count);
} Order;

struct Chooser {
    const Order *order;
    int n_examples;
    GRand *random;
    int *rank; /* of each example in the fixed order, once that is drawn */
};

static int choose_first(Chooser *, const int *wrong, int)
{
    return wrong[0];
}

static int choose_random(Chooser *chooser, const int *wrong, int count)
{
    return wrong[random_between(chooser->random, 0, count - 1)];
}

static int choose_fixed(Chooser *chooser, const int *wrong, int count)
{
    if (!chooser->rank)
        chooser->rank = random_permutation(chooser->random, chooser->n_examples);
    int best = wrong[0];
    for (int k = 1; k < count; k++)
        if (chooser->rank[wrong[k]] < chooser->rank[best])
            best = wrong[k];
    return best;
}

static const Order orders[] = {
    {"first", choose_first}, {"random", choose_random}, {"fixed", choose_fixed}, {}};

Chooser *chooser_new(int n_examples, const RepselOptions *options, RepselPlan *plan, GError **error)
{
    const Order *order = CHOICE("counterexample order", options->counterexample, orders, error);
    if (!order)
        return NULL;
    plan->counterexample = order->name;
    Chooser *chooser = g_new(Chooser, 1);
    *chooser = (Chooser){.order = order,
                         .n_examples = n_examples,
                         .random = random_new(options->seed, STREAM_COUNTEREXAMPLES)};
    return chooser;
}

void chooser_free(Chooser *chooser)
{
    g_rand_free(chooser->random);
    g_free(chooser->rank);
    g_free(chooser);
}

int *chooser_choose(Chooser *chooser, const RepselEvent *judged, int count)
{
    int *chosen = g_new(int, count);
    for (int k = 0, from = 0; k < count; k++) {
        int to = (int)((gint64)judged->n_wrong * (k + 1) / count);
        chosen[k] = chooser->order->choose(chooser, judged->wrong + from, to - from);
        from = to;
    }
    return chosen;
}
