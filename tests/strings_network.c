/* The DFA network: its neighbours, local updates, training targets, and what it selects. */
#include <math.h>

#include "dfa/dfa.h"
#include "dfa/generator.h"
#include "dfa/network.h"
#include "dfa/posterior.h"
#include "dfa/predictor.h"
#include "greedy.h"
#include "nn/vector.h"
#include "random.h"
#include "support/support.h"

enum { STRINGS = 300 };

static void assert_nearest(const Corpus *corpus, const RepselPick *subset, int n_subset,
                           int example, const RepselNeighbours *found,
                           int (*common)(String, String))
{
    String string = string_at(&corpus->strings, example);
    int count = 0;
    for (int shared = string.length; shared >= 0; shared--)
        for (int k = 0; k < n_subset && count < REPSEL_NEIGHBOURS; k++)
            if (subset[k].example != example &&
                common(string, string_at(&corpus->strings, subset[k].example)) == shared) {
                g_assert_cmpint(found->examples[count], ==, subset[k].example);
                g_assert_cmpint(found->shared[count++], ==, shared);
            }
    g_assert_cmpint(found->count, ==, count);
}

static void test_neighbours(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Corpus) corpus = corpus_sample(paper_automata, STRINGS, random, NULL);
    g_autofree int *order = random_permutation(random, STRINGS);
    RepselPick subset[STRINGS];
    for (int n = 0; n < STRINGS; n++) {
        RepselNeighbours by_prefix, by_suffix;
        repsel_strings_neighbours(&(RepselTask){.data = corpus}, subset, n, n, &by_prefix,
                                  &by_suffix);
        assert_nearest(corpus, subset, n, n, &by_prefix, string_common_prefix);
        assert_nearest(corpus, subset, n, n, &by_suffix, string_common_suffix);
        subset[n] = (RepselPick){.example = order[n]};
    }
}

static float from_scratch(Mlp *network, const Corpus *corpus, const int *subset, int n_subset,
                          int example)
{
    Committee committee = {};
    for (int k = 0; k < n_subset; k++)
        committee_offer(&committee, &corpus->strings, example, subset[k]);
    dfa_network_input(corpus, example, &committee, subset_stage(n_subset), mlp_input(network, 1));
    return sigmoid(*mlp_forward(network));
}

static void test_updates_match_a_full_pass(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Weights) weights = weights_new();
    dfa_network_declare(weights, random);
    Mlp *network = dfa_network_new(weights, NULL);
    g_autoptr(Corpus) corpus = corpus_sample(paper_automata, STRINGS, random, NULL);
    g_autoptr(Greedy) greedy =
        greedy_new(dfa_predictor_new(corpus, weights, NULL), corpus->accepted, STRINGS);
    g_autofree int *order = random_permutation(random, STRINGS);
    for (int n = 0; n < STRINGS / 3; greedy_observe(greedy, order[n++]))
        for (int k = n; k < STRINGS && n % 5 != 1; k++) /* sometimes two picks to an update */
            g_assert_cmpfloat_with_epsilon(greedy_probability(greedy, order[k]),
                                           from_scratch(network, corpus, order, n, order[k]), 1e-5);
    mlp_free(network);
}

/* Against all 64 DFAs of two states. */
static void test_posterior(void)
{
    enum { KNOWN = 2, ASKED = 20, WALKS = 100 };
    const AutomatonSpace space = {.states = 2};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Automaton) origin = NULL;
    g_autoptr(Corpus) corpus = corpus_sample(space, KNOWN + ASKED, random, &origin);
    g_autofree int *order = random_permutation(random, KNOWN + ASKED);

    int fitting = 0, right[KNOWN + ASKED] = {};
    for (int code = 0; code < 64; code++) {
        Automaton automaton = {2, 2, (int[]){code & 1, code >> 1 & 1, code >> 2 & 1, code >> 3 & 1},
                               (bool[]){code & 16, code & 32}, 0};
        bool outputs[KNOWN + ASKED], fits = true;
        dfa_domain.evaluate(&(RepselTask){.data = corpus, .n_examples = KNOWN + ASKED}, &automaton,
                            outputs);
        for (int k = 0; k < KNOWN + ASKED && (fits || k < KNOWN); k++) {
            bool agrees = outputs[order[k]] == corpus->accepted[order[k]];
            fits &= agrees || k >= KNOWN;
            right[k] += agrees;
        }
        fitting += fits;
    }

    float mean[ASKED] = {}, estimate[ASKED];
    for (int walk = 0; walk < WALKS; walk++) {
        dfa_posterior(corpus, space, origin, (Examples){order, KNOWN},
                      (Examples){order + KNOWN, ASKED}, random, estimate);
        vector_add(mean, estimate, ASKED);
    }
    g_assert_cmpint(fitting, >, 2);
    for (int k = 0; k < ASKED; k++)
        g_assert_cmpfloat_with_epsilon(mean[k] / WALKS, (double)right[KNOWN + k] / fitting, 0.05);
}

static void note_loss(const RepselProgress *progress, void *losses)
{
    g_array_append_vals(losses, &progress->held_out_loss, 1);
}

static void test_training_learns(void)
{
    g_autoptr(GArray) losses = g_array_new(FALSE, FALSE, sizeof(double));
    RepselTraining training = {.steps = 3, .report = note_loss, .user_data = losses};
    g_autoptr(GBytes) weights = repsel_train(&(RepselOptions){.domain = "dfa"}, &training, NULL);
    g_assert_nonnull(weights);
    g_assert_cmpfloat(g_array_index(losses, double, losses->len - 1), <,
                      g_array_index(losses, double, 0));
}

static void test_built_in_network_selects_well(void)
{
    enum { TASKS = 20 };
    int selected = 0, right_first_time = 0;
    for (guint64 seed = 0; seed < TASKS; seed++) {
        RepselOptions options = {.domain = "dfa", .space = "paper", .method = "nn", .seed = seed};
        const char *extension;
        g_autoptr(GBytes) content = repsel_generate(&options, &extension, NULL);
        g_autoptr(RepselTask) task = repsel_task_parse("generated", content, &options, NULL);
        g_autoptr(GPtrArray) log = log_of_run(task, options);
        g_autoptr(RepselState) state = state_after(task, log);
        g_assert_cmpint(state->last->status, ==, REPSEL_SOLVED);
        selected += state->n_by_origin[REPSEL_BY_METHOD];
        right_first_time += state->n_candidates == 1;
    }
    g_assert_cmpint(selected, <=, 125 * TASKS);
    g_assert_cmpint(right_first_time, >=, TASKS * 4 / 5);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/strings/network/neighbours", test_neighbours);
    g_test_add_func("/strings/network/updates", test_updates_match_a_full_pass);
    g_test_add_func("/strings/network/posterior", test_posterior);
    g_test_add_func("/strings/network/training", test_training_learns);
    g_test_add_func("/strings/network/selection", test_built_in_network_selects_well);
    return support_run();
}
