/* The ordering network: what it is shown, its gradients, its updates and the shipped weights. */
#include "nn/vector.h"
#include "ordering/network.h"
#include "ordering/ordering.h"
#include "support/orderings.h"
#include "support/support.h"

static Closure *closure_of(const RepselTask *task, int n_known)
{
    Closure *known = closure_new(((RepselOrdering *)task->data)->n_items);
    for (int e = 0; e < n_known; e++)
        closure_add(known, ordering_edge(task->data, e), NULL);
    return known;
}

static void test_closure(void)
{
    enum { ITEMS = 70, KNOWN = 200 };
    g_autoptr(RepselTask) task = ordering_generated(ITEMS, 1);
    g_autoptr(Closure) known = closure_of(task, KNOWN);
    bool below[ITEMS][ITEMS] = {};
    for (int e = 0; e < KNOWN; e++) {
        Edge edge = ordering_edge(task->data, e);
        below[edge.lower][edge.upper] = edge.lower != edge.upper;
    }
    for (int via = 0; via < ITEMS; via++)
        for (int a = 0; a < ITEMS; a++)
            for (int b = 0; b < ITEMS; b++)
                below[a][b] |= below[a][via] && below[via][b];

    for (int a = 0; a < ITEMS; a++)
        for (int b = 0; b < ITEMS; b++) {
            g_assert_cmpint(closure_has(known, a, b), ==, below[a][b]);
            if (!closure_is_open(known, a, b))
                continue;
            Surroundings expected = {.unrelated = -2}, found = closure_surroundings(known, a, b);
            for (int c = 0; c < ITEMS; c++) {
                expected.below_both += below[c][a] && below[c][b];
                expected.above_both += below[a][c] && below[b][c];
                expected.below_only[0] += below[c][a] && !below[c][b];
                expected.below_only[1] += below[c][b] && !below[c][a];
                expected.above_only[0] += below[a][c] && !below[b][c];
                expected.above_only[1] += below[b][c] && !below[a][c];
                expected.unrelated += !(below[c][a] || below[c][b] || below[a][c] || below[b][c]);
            }
            g_assert_cmpmem(&found, sizeof found, &expected, sizeof expected);
        }
}

static double loss_of(Mlp *network, const RepselTask *task, float *gradient)
{
    enum { KNOWN = 14, ASKED = 8 };
    g_autoptr(Closure) known = closure_of(task, KNOWN);
    RepselRelation pairs[ASKED];
    float targets[ASKED], logits[ASKED], by_logit[ASKED];
    int count = 0;
    for (int e = KNOWN; e < task->n_examples && count < ASKED; e++) {
        pairs[count] = ((RepselOrdering *)task->data)->relations[e];
        targets[count] = task->outputs[e];
        count += closure_is_open(known, pairs[count].left, pairs[count].right);
    }
    order_network_forward(network, known, pairs, count, logits);
    double loss = 0;
    for (int k = 0; k < count; k++) {
        loss += cross_entropy(logits[k], targets[k]);
        by_logit[k] = sigmoid(logits[k]) - targets[k];
    }
    if (gradient)
        order_network_backward(network, by_logit, count, gradient);
    return loss;
}

static void test_gradient(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(RepselTask) task = ordering_generated(12, 2);
    g_autoptr(Weights) weights = weights_new();
    order_network_declare(weights, random);
    Mlp *network = order_network_new(weights, NULL);
    g_autofree float *gradient = g_new0(float, weights->count);
    loss_of(network, task, gradient);

    const float step = 2.5e-4F;
    size_t sizeable = 0;
    for (size_t k = 0; k < weights->count; k++) {
        float value = weights->values[k];
        weights->values[k] = value + step;
        double above = loss_of(network, task, NULL);
        weights->values[k] = value - step;
        double below = loss_of(network, task, NULL);
        weights->values[k] = value;
        g_assert_cmpfloat_with_epsilon(gradient[k], (above - below) / (2 * step), 3e-3);
        sizeable += fabsf(gradient[k]) > 0.02;
    }
    g_assert_cmpuint(sizeable, >, weights->count / 8);
    mlp_free(network);
}

static void apply_update(Predictor *predictor, float *p_true)
{
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(RepselPrediction));
    predictor->update(predictor, changes);
    for (guint k = 0; k < changes->len; k++) {
        RepselPrediction change = g_array_index(changes, RepselPrediction, k);
        p_true[change.example] = change.p_true;
    }
}

static void test_updates_match_a_full_pass(void)
{
    g_autoptr(RepselTask) task = ordering_generated(30, 4);
    g_autoptr(Weights) weights = space_load_model(ordering_domain.spaces, NULL, NULL);
    Predictor *stepwise = ordering_domain.predictor_new(task, weights, NULL);
    g_autofree float *found = g_new0(float, task->n_examples);
    g_autofree float *expected = g_new0(float, task->n_examples);
    for (int n_known = 0; n_known < 80; n_known++) {
        Predictor *fresh = ordering_domain.predictor_new(task, weights, NULL);
        for (int e = 0; e < n_known; e++)
            fresh->observe(fresh, e);
        apply_update(fresh, expected);
        apply_update(stepwise, found);
        for (int e = 0; e < task->n_examples; e++)
            g_assert_cmpfloat_with_epsilon(found[e], expected[e], 1e-5);
        fresh->free(fresh);
        stepwise->observe(stepwise, n_known);
    }
    stepwise->free(stepwise);
}

/* The size of nn's subsets over that of the Hasse diagrams. Each must be representative. */
static double size_ratio(int n_items, int n_tasks)
{
    int chosen = 0, needed = 0;
    for (int seed = 0; seed < n_tasks; seed++) {
        g_autoptr(RepselTask) task = ordering_generated(n_items, seed);
        g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.method = "nn", .check = true});
        g_autoptr(RepselState) state = state_after(task, log);
        g_assert_cmpint(state->last->representative, ==, REPSEL_YES);
        g_autofree bool *essential = g_new(bool, task->n_examples);
        repsel_ordering_hasse(task, NULL, essential);
        chosen += state->n_subset;
        for (int e = 0; e < task->n_examples; e++)
            needed += essential[e];
    }
    return (double)chosen / needed;
}

static void test_shipped_weights(void)
{
    g_assert_cmpfloat(size_ratio(10, 100), <, 1.4);
    g_assert_cmpfloat(size_ratio(80, 2), <, 2);
}

static void note_loss(const RepselProgress *progress, void *losses)
{
    g_array_append_val((GArray *)losses, progress->held_out_loss);
}

static void test_training_learns(void)
{
    g_autoptr(GArray) losses = g_array_new(FALSE, FALSE, sizeof(double));
    RepselTraining training = {.steps = 1, .report = note_loss, .user_data = losses};
    g_bytes_unref(repsel_train(&(RepselOptions){.domain = "ordering"}, &training, NULL));
    training.steps = 40;
    g_bytes_unref(repsel_train(&(RepselOptions){.domain = "ordering"}, &training, NULL));
    g_assert_cmpfloat(g_array_index(losses, double, losses->len - 1), <,
                      0.95 * g_array_index(losses, double, 0));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/ordering-network/closure", test_closure);
    g_test_add_func("/ordering-network/gradient", test_gradient);
    g_test_add_func("/ordering-network/updates-match-a-full-pass", test_updates_match_a_full_pass);
    g_test_add_func("/ordering-network/shipped-weights", test_shipped_weights);
    g_test_add_func("/ordering-network/training-learns", test_training_learns);
    return support_run();
}
