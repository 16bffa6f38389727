/* The smallest representative subset, against brute force and the Hasse diagram. */
#include "drawing/enumerate.h"
#include "hitting.h"
#include "support/screens.h"

static GArray *masks_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(guint32));
}

static bool hits_all(const GArray *masks, guint32 subset)
{
    for (guint k = 0; k < masks->len; k++)
        if (!(g_array_index(masks, guint32, k) & subset))
            return false;
    return true;
}

static int fewest_to_hit(const GArray *masks, int count)
{
    int fewest = count;
    for (guint32 subset = 0; subset < 1U << count; subset++)
        if (__builtin_popcount(subset) < fewest && hits_all(masks, subset))
            fewest = __builtin_popcount(subset);
    return fewest;
}

static guint32 mask_of(const GArray *examples)
{
    guint32 mask = 0;
    for (guint k = 0; k < examples->len; k++)
        mask |= 1U << g_array_index(examples, int, k);
    return mask;
}

static void test_hitting_sets(void)
{
    enum { COUNT = 12, SETS = 25 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 100; trial++) {
        g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
        g_autoptr(GArray) masks = masks_new();
        while (sets->len < SETS) {
            GArray *set = g_array_new(FALSE, FALSE, sizeof(int));
            for (int m = 0; m < COUNT; m++)
                if (g_rand_int_range(random, 0, 4) == 0 || (m == COUNT - 1 && set->len == 0))
                    g_array_append_val(set, m);
            g_ptr_array_add(sets, set);
            g_array_append_vals(masks, &(guint32){mask_of(set)}, 1);
        }
        int fewest = fewest_to_hit(masks, COUNT);
        bool taken[COUNT];
        g_assert_cmpint(hitting_set(sets, COUNT, fewest - 1, &(Budget){}, taken), ==, ANSWER_NONE);
        g_assert_cmpint(hitting_set(sets, COUNT, fewest, &(Budget){}, taken), ==, ANSWER_FOUND);
        guint32 subset = 0;
        for (int m = 0; m < COUNT; m++)
            subset |= (guint32)taken[m] << m;
        g_assert_true(hits_all(masks, subset));
        g_assert_cmpint(__builtin_popcount(subset), ==, fewest);
    }
}

/* The mistakes of every program that makes any. */
typedef struct {
    const RepselTask *task;
    GArray *masks;
} Oracle;

static void note_outputs(Oracle *oracle, const bool *outputs)
{
    guint32 mask = 0;
    for (int e = 0; e < oracle->task->n_examples; e++)
        mask |= (guint32)(outputs[e] != oracle->task->outputs[e]) << e;
    if (mask)
        g_array_append_val(oracle->masks, mask);
}

static void assert_optimum(const Oracle *oracle, RepselOptions options)
{
    g_autoptr(RepselOptimum) optimum = repsel_optimum(oracle->task, &options, NULL);
    g_assert_true(repsel_optimum_is_proved(optimum));
    g_assert_true(hits_all(oracle->masks, mask_of(optimum->subset)));
    g_assert_cmpint(optimum->at_least, ==, fewest_to_hit(oracle->masks, oracle->task->n_examples));
}

static void note_drawing(const Drawing *drawing, void *oracle)
{
    bool ink[32];
    drawing_render(drawing, ink);
    note_outputs(oracle, ink);
}

static void test_drawings(void)
{
    const char *const arts[] = {"##..\n##..\n....\n....\n", "##...\n##..#\n....#\n"};
    for (size_t k = 0; k < G_N_ELEMENTS(arts); k++) {
        g_autoptr(RepselTask) task = task_from_art(arts[k]);
        const RepselPicture *picture = task->data;
        g_autoptr(GArray) masks = masks_new();
        Oracle oracle = {task, masks};
        space_enumerate(&tiny_space, picture->width, picture->height, note_drawing, &oracle);
        assert_optimum(&oracle, (RepselOptions){.space = "tiny"});
    }
}

/* Three states over two symbols: six transitions in base 3, and a bit for each state. */
static void note_automata(Oracle *oracle)
{
    static const int powers[] = {1, 3, 9, 27, 81, 243, 729};
    const RepselStrings *strings = oracle->task->data;
    for (int code = 0; code < 8 * powers[6]; code++) {
        bool outputs[32] = {};
        for (int e = 0; e < strings->n_strings; e++) {
            int state = 0;
            for (int at = strings->start[e]; at < strings->start[e + 1]; at++)
                state = code / 8 / powers[2 * state + strings->symbols[at]] % 3;
            outputs[e] = code >> state & 1;
        }
        note_outputs(oracle, outputs);
    }
}

static void test_automata(void)
{
    g_autoptr(RepselTask) task = task_from("dfa", shell("head -15 samples/ends-in-ab.csv").out);
    g_assert_cmpint(task->n_examples, ==, 14);
    g_autoptr(GArray) masks = masks_new();
    Oracle oracle = {task, masks};
    note_automata(&oracle);
    assert_optimum(&oracle, (RepselOptions){.states = 3, .solver = "search"});
    assert_optimum(&oracle, (RepselOptions){.states = 3, .solver = "z3"});
}

static void test_orderings(void)
{
    for (guint64 seed = 1; seed <= 10; seed++) {
        RepselOptions options = {
            .domain = "ordering", .seed = seed, .solver = seed % 2 ? "z3" : "search"};
        const char *extension;
        g_autoptr(GBytes) content = repsel_generate(&options, &extension, NULL);
        g_autoptr(RepselTask) task = repsel_task_parse("random", content, &options, NULL);
        int n_edges = 0;
        for (int e = 0; e < task->n_examples; e++)
            n_edges += repsel_ordering_diagram(task)->essential[e];
        g_autoptr(RepselOptimum) optimum = repsel_optimum(task, &options, NULL);
        g_assert_true(repsel_optimum_is_proved(optimum));
        g_assert_cmpint(optimum->at_least, ==, n_edges);
    }
}

static void test_stopping(void)
{
    g_autoptr(RepselTask) task = task_from_sample("tree.png");
    RepselOptions options = {.space = "paper", .timeout = 0.2};
    g_autoptr(RepselOptimum) hurried = repsel_optimum(task, &options, NULL);
    g_assert_cmpint(hurried->at_least, <, hurried->subset->len);

    atomic_bool stop = true;
    options = (RepselOptions){.space = "paper", .cancelled = &stop};
    g_autoptr(RepselOptimum) cancelled = repsel_optimum(task, &options, NULL);
    g_assert_cmpint(cancelled->at_least, ==, 0);
    g_assert_cmpint(cancelled->subset->len, ==, task->n_examples);
}

static void test_proving_space(void)
{
    const char *const cases[][2] = {
        {"tiny-pair.png", "tiny"}, {"tree.png", "paper"}, {"pancakes.txt", "any"}};
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autoptr(RepselTask) task = task_from_sample(cases[k][0]);
        g_assert_cmpstr(repsel_proving_space(task, &(RepselOptions){}, NULL), ==, cases[k][1]);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/optimum/hitting sets", test_hitting_sets);
    g_test_add_func("/optimum/drawings", test_drawings);
    g_test_add_func("/optimum/automata", test_automata);
    g_test_add_func("/optimum/orderings", test_orderings);
    g_test_add_func("/optimum/stopping", test_stopping);
    g_test_add_func("/optimum/proving space", test_proving_space);
    return support_run();
}
