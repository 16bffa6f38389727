/* Checking, certifying, minimizing and counting, against brute force on the tiny drawing space. */
#include <math.h>

#include "drawing/enumerate.h"
#include "random.h"
#include "support/support.h"

static const char art[] = "###.....\n"
                          "###.###.\n"
                          "###.###.\n"
                          "....###.\n"
                          "........\n";
enum { WIDTH = 8, HEIGHT = 5, PIXELS = WIDTH * HEIGHT };

typedef struct {
    const RepselTask *task;
    GArray *mistakes; /* for each program, a bit for each pixel that it gets wrong */
} Oracle;

static void note_mistakes(const Drawing *drawing, void *data)
{
    Oracle *oracle = data;
    bool ink[PIXELS];
    drawing_render(drawing, ink);
    guint64 mistakes = 0;
    for (int p = 0; p < PIXELS; p++)
        mistakes |= (guint64)(ink[p] != oracle->task->outputs[p]) << p;
    g_array_append_val(oracle->mistakes, mistakes);
}

static GArray *mistakes_of_all(const RepselTask *task)
{
    Oracle oracle = {task, g_array_new(FALSE, FALSE, sizeof(guint64))};
    space_enumerate(&tiny_space, WIDTH, HEIGHT, note_mistakes, &oracle);
    /* origins, two loops, and a square at one of 25 places or absent */
    g_assert_cmpuint(oracle.mistakes->len, ==, 4 * 50 * 50 * 26);
    return oracle.mistakes;
}

static int count_fitting(const GArray *mistakes, guint64 subset)
{
    int count = 0;
    for (guint k = 0; k < mistakes->len; k++)
        count += !(g_array_index(mistakes, guint64, k) & subset);
    return count;
}

static bool is_representative(const GArray *mistakes, guint64 subset)
{
    return count_fitting(mistakes, subset) == count_fitting(mistakes, G_MAXUINT64);
}

static guint64 bits_of(const RepselState *state)
{
    guint64 subset = 0;
    for (int k = 0; k < state->n_subset; k++) {
        g_assert_cmpint(state->position[state->subset[k].example], ==, k);
        subset |= (guint64)1 << state->subset[k].example;
    }
    return subset;
}

static void test_check(void)
{
    g_autoptr(RepselTask) task = task_from_art(art);
    g_autoptr(GArray) mistakes = mistakes_of_all(task);
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    int representative = 0;
    for (int size = 0; size <= PIXELS; size++) {
        g_autofree int *order = random_permutation(random, PIXELS);
        g_autoptr(GArray) given =
            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), order, size);
        g_autoptr(GPtrArray) log = log_of_run(
            task,
            (RepselOptions){.space = "tiny", .given = given, .select_only = true, .check = true});
        g_autoptr(RepselState) state = state_after(task, log);
        bool expected = is_representative(mistakes, bits_of(state));
        g_assert_cmpint(state->n_subset, ==, size);
        g_assert_cmpint(state->last->representative, ==, expected ? REPSEL_YES : REPSEL_NO);
        g_assert_true(expected == (state->witness == NULL));
        representative += expected;
    }
    g_assert_true(representative > 5 && representative < PIXELS - 5);
}

static void test_certify_and_minimize(void)
{
    g_autoptr(RepselTask) task = task_from_art(art);
    g_autoptr(GArray) mistakes = mistakes_of_all(task);
    const char *const methods[] = {"nn", "cegis", "full", "random"};
    for (size_t m = 0; m < 2 * G_N_ELEMENTS(methods); m++) {
        RepselOptions options = {.space = "tiny",
                                 .method = methods[m / 2],
                                 .certify = true,
                                 .minimize = m % 2,
                                 .select_only = m % 3};
        g_autoptr(GPtrArray) log = log_of_run(task, options);
        g_autoptr(RepselState) state = state_after(task, log);
        guint64 subset = bits_of(state);
        g_assert_cmpint(state->last->status, ==,
                        options.select_only ? REPSEL_SELECTED : REPSEL_SOLVED);
        g_assert_cmpint(state->last->representative, ==, REPSEL_YES);
        g_assert_true(is_representative(mistakes, subset));
        g_assert_cmpint(state->last->irreducible, ==,
                        options.minimize ? REPSEL_YES : REPSEL_UNPROVED);
        for (int k = 0; options.minimize && k < state->n_subset; k++)
            g_assert_false(
                is_representative(mistakes, subset ^ (guint64)1 << state->subset[k].example));
    }
}

/* Algorithm 1: each pick leaves as few programs as any could, and the counts are exact. */
static void test_count(void)
{
    g_autoptr(RepselTask) task = task_from_art(art);
    g_autoptr(GArray) mistakes = mistakes_of_all(task);
    g_autoptr(GPtrArray) log =
        log_of_run(task, (RepselOptions){.space = "tiny", .method = "count", .predict = true});
    g_autoptr(RepselState) state = repsel_state_new(task);
    for (guint step = 0; step < log->len; step++) {
        RepselEvent *event = log->pdata[step];
        guint64 before = bits_of(state);
        repsel_state_apply(state, event);
        g_assert_cmpfloat(event->programs, ==, count_fitting(mistakes, bits_of(state)));
        if (event->kind != REPSEL_PICKED)
            continue;
        g_assert_cmpfloat_with_epsilon(event->picks[0].probability,
                                       event->programs / count_fitting(mistakes, before), 1e-6);
        g_assert_false(isnan(event->picks[0].estimate));
        for (int p = 0; p < PIXELS; p++)
            g_assert_cmpint(count_fitting(mistakes, before | (guint64)1 << p), >=, event->programs);
    }
    g_assert_true(is_representative(mistakes, bits_of(state)));
    g_assert_cmpint(state->last->representative, ==, REPSEL_YES);
    g_assert_cmpint(state->n_candidates, ==, 1);
}

static void test_an_unfinished_proof_claims_nothing(void)
{
    g_autoptr(RepselTask) task = task_from_sample("gallery-grid.png");
    g_autoptr(GPtrArray) log = log_of_run(
        task,
        (RepselOptions){.space = "gallery", .select_only = true, .minimize = true, .timeout = 0.2});
    g_autoptr(RepselState) state = state_after(task, log);
    g_assert_cmpint(state->last->status, ==, REPSEL_TIMEOUT);
    g_assert_cmpint(state->last->representative, ==, REPSEL_UNPROVED);
    g_assert_cmpint(state->last->irreducible, ==, REPSEL_UNPROVED);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/proof/check", test_check);
    g_test_add_func("/proof/certify and minimize", test_certify_and_minimize);
    g_test_add_func("/proof/count", test_count);
    g_test_add_func("/proof/an unfinished proof claims nothing",
                    test_an_unfinished_proof_claims_nothing);
    return support_run();
}
