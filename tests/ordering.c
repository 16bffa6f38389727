/* Counting, checking and the Hasse diagram, against a list of every permutation. */
#include "ordering/ordering.h"
#include "support/orderings.h"
#include "support/support.h"

enum { MOST_ITEMS = 6, MOST_EXAMPLES = MOST_ITEMS * MOST_ITEMS, TRIALS = 30 };

typedef struct {
    int orders;                /* that fit the subset */
    int n_true[MOST_EXAMPLES]; /* of those */
    bool broken[MOST_EXAMPLES];
    bool any_broken;
} Tally;

static bool gets_right(const RepselTask *task, const int *rank, int example)
{
    RepselRelation relation = ((RepselOrdering *)task->data)->relations[example];
    return (rank[relation.left] < rank[relation.right]) == task->outputs[example];
}

static bool fits(const RepselTask *task, const int *rank, const bool *chosen)
{
    for (int e = 0; e < task->n_examples; e++)
        if (chosen[e] && !gets_right(task, rank, e))
            return false;
    return true;
}

static Tally brute_force(const RepselTask *task, const bool *chosen)
{
    int n_items = ((RepselOrdering *)task->data)->n_items, n_permutations = 1;
    for (int k = 2; k <= n_items; k++)
        n_permutations *= k;
    Tally tally = {};
    for (int p = 0; p < n_permutations; p++) {
        int rank[MOST_ITEMS] = {};
        for (int k = 0, code = p; k < n_items; code /= ++k) {
            rank[k] = rank[code % (k + 1)];
            rank[code % (k + 1)] = k;
        }
        if (!fits(task, rank, chosen))
            continue;
        tally.orders++;
        for (int e = 0; e < task->n_examples; e++) {
            bool right = gets_right(task, rank, e);
            tally.n_true[e] += right == task->outputs[e];
            tally.broken[e] |= !right;
            tally.any_broken |= !right;
        }
    }
    return tally;
}

static RepselTask *tiny_task(int seed)
{
    return ordering_generated(2 + seed % (MOST_ITEMS - 1), seed);
}

static void test_counter(void)
{
    for (int seed = 0; seed < TRIALS; seed++) {
        g_autoptr(RepselTask) task = tiny_task(seed);
        Predictor *counter = ordering_domain.counter_new(task, NULL, &(RepselOptions){}, NULL);
        bool chosen[MOST_EXAMPLES] = {};
        for (int next = 0; next < task->n_examples; next++) {
            g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(RepselPrediction));
            counter->update(counter, changes);
            Tally tally = brute_force(task, chosen);
            g_assert_cmpfloat(counter->programs, ==, tally.orders);
            g_assert_cmpint(changes->len, ==, task->n_examples);
            for (guint k = 0; k < changes->len; k++) {
                RepselPrediction p = g_array_index(changes, RepselPrediction, k);
                g_assert_cmpfloat_with_epsilon(
                    p.p_true, (double)tally.n_true[p.example] / tally.orders, 1e-6);
            }
            counter->observe(counter, next);
            chosen[next] = true;
        }
        counter->free(counter);
    }
}

static void test_counter_at_its_limit(void)
{
    g_autoptr(RepselTask) task = ordering_generated(20, 1);
    Predictor *counter = ordering_domain.counter_new(task, NULL, &(RepselOptions){}, NULL);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(RepselPrediction));
    counter->update(counter, changes);
    g_assert_cmpfloat(counter->programs, ==, 2432902008176640000.0);
    counter->free(counter);

    g_autoptr(RepselTask) larger = ordering_generated(21, 1);
    g_autoptr(GError) error = NULL;
    g_assert_null(ordering_domain.counter_new(larger, NULL, &(RepselOptions){}, &error));
    g_assert_error(error, REPSEL_ERROR, REPSEL_ERROR_LIMIT);
}

static void assert_checker_agrees(const RepselTask *task, Checker *checker, const bool *chosen)
{
    Tally tally = brute_force(task, chosen);
    for (int suspect = ANY_EXAMPLE; suspect < task->n_examples; suspect++) {
        if (suspect != ANY_EXAMPLE && chosen[suspect])
            continue;
        bool exists = suspect == ANY_EXAMPLE ? tally.any_broken : tally.broken[suspect];
        Answer expected = exists ? ANSWER_FOUND : ANSWER_NONE;
        g_autofree void *witness = NULL;
        g_assert_cmpint(checker->find_witness(checker, suspect, &(Budget){}, NULL, NULL), ==,
                        expected);
        g_assert_cmpint(checker->find_witness(checker, suspect, &(Budget){}, &witness, NULL), ==,
                        expected);
        if (!witness)
            continue;
        bool accused[MOST_EXAMPLES];
        for (int e = 0; e < task->n_examples; e++)
            accused[e] = suspect == ANY_EXAMPLE || suspect == e;
        g_assert_true(fits(task, witness, chosen));
        g_assert_false(fits(task, witness, accused));
    }
}

static void test_checker(gconstpointer solver)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int seed = 0; seed < TRIALS; seed++) {
        g_autoptr(RepselTask) task = tiny_task(seed);
        Checker *checker =
            ordering_domain.checker_new(task, NULL, &(RepselOptions){.solver = solver}, NULL);
        bool chosen[MOST_EXAMPLES] = {};
        for (int round = 0; round < 6; round++) {
            assert_checker_agrees(task, checker, chosen);
            double share = g_rand_double(random);
            for (int e = 0; e < task->n_examples; e++)
                if (chosen[e] != (g_rand_double(random) < share))
                    checker->set(checker, e, chosen[e] = !chosen[e]);
        }
        checker->free(checker);
    }
}

/* The diagram of a subset leaves the same orders, and every relation in it is needed for that. */
static void test_hasse(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int seed = 0; seed < 3 * TRIALS; seed++) {
        g_autoptr(RepselTask) task = tiny_task(seed);
        bool among[MOST_EXAMPLES], essential[MOST_EXAMPLES];
        for (int e = 0; e < task->n_examples; e++)
            among[e] = g_rand_double(random) < 0.7;
        repsel_ordering_hasse(task, among, essential);
        int orders = brute_force(task, among).orders;
        g_assert_cmpint(brute_force(task, essential).orders, ==, orders);
        for (int e = 0; e < task->n_examples; e++)
            if (essential[e]) {
                g_assert_true(among[e]);
                essential[e] = false;
                g_assert_cmpint(brute_force(task, essential).orders, >, orders);
                essential[e] = true;
            }
    }
}

static void test_hasse_of_a_long_chain(void)
{
    enum { LINKS = 300 };
    g_autoptr(GString) text = g_string_new(NULL);
    for (int k = 0; k < LINKS; k++)
        g_string_append_printf(text, "%d >= %d\n%d < %d\n%d < %d\n", k + 1, k, k, k + 1, k / 3,
                               k + 1);
    g_autoptr(RepselTask) task = ordering_from(text->str);
    g_autofree bool *essential = g_new(bool, task->n_examples);
    repsel_ordering_hasse(task, NULL, essential);
    for (int e = 0; e < task->n_examples; e++)
        g_assert_cmpint(essential[e], ==, !task->outputs[e]);
}

static RepselState *finished(const RepselTask *task, RepselOptions options)
{
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    RepselState *state = state_after(task, log);
    g_assert_cmpint(state->last->status, ==, REPSEL_SOLVED);
    return state;
}

static void test_minimizing_gives_the_diagram(gconstpointer solver)
{
    const char *const methods[] = {"nn", "count", "hasse", "random", "cegis", "full"};
    for (size_t k = 0; k < 2 * G_N_ELEMENTS(methods); k++) {
        g_autoptr(RepselTask) task = tiny_task((int)k);
        RepselOptions options = {
            .method = methods[k / 2], .solver = solver, .certify = true, .minimize = true};
        g_autoptr(RepselState) state = finished(task, options);
        bool chosen[MOST_EXAMPLES], essential[MOST_EXAMPLES];
        repsel_ordering_hasse(task, NULL, essential);
        int size = 0;
        for (int e = 0; e < task->n_examples; e++) {
            chosen[e] = state->position[e] >= 0;
            size += essential[e];
        }
        g_assert_cmpint(state->n_subset, ==, size);
        g_assert_false(brute_force(task, chosen).any_broken);
    }
}

static void test_large_task(void)
{
    g_autoptr(RepselTask) task = ordering_generated(2000, 1);
    g_autoptr(RepselState) state =
        finished(task, (RepselOptions){.certify = true, .minimize = true});
    g_assert_cmpint(state->last->representative, ==, REPSEL_YES);
    g_assert_cmpint(state->n_subset, <, task->n_examples / 10);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/ordering/counter", test_counter);
    g_test_add_func("/ordering/counter-at-its-limit", test_counter_at_its_limit);
    g_test_add_data_func("/ordering/checker/search", "search", test_checker);
    g_test_add_data_func("/ordering/checker/cadical", "cadical", test_checker);
    g_test_add_data_func("/ordering/checker/z3", "z3", test_checker);
    g_test_add_func("/ordering/hasse", test_hasse);
    g_test_add_func("/ordering/hasse-of-a-long-chain", test_hasse_of_a_long_chain);
    g_test_add_data_func("/ordering/minimizing/search", "search",
                         test_minimizing_gives_the_diagram);
    g_test_add_data_func("/ordering/minimizing/z3", "z3", test_minimizing_gives_the_diagram);
    g_test_add_func("/ordering/large-task", test_large_task);
    return support_run();
}
