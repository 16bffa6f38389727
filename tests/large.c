/* Runs on large pictures in the space "any": batches, the size of the log, and proofs. */
#include "drawing/image.h"
#include "support/support.h"

static RepselTask *generated(int side)
{
    RepselOptions options = {.space = "any", .size = side, .scale = 1, .seed = 3};
    const char *extension;
    g_autoptr(GBytes) content = repsel_generate(&options, &extension, NULL);
    return repsel_task_parse("generated", content, &options, NULL);
}

static void assert_apart(const RepselEvent *event, int side)
{
    for (int k = 0; k < event->n_picks; k++)
        for (int j = 0; j < k; j++) {
            int a = event->picks[k].example, b = event->picks[j].example;
            g_assert_cmpint(MAX(ABS(a % side - b % side), ABS(a / side - b / side)), >,
                            event->plan.reach);
        }
}

static void test_picks_come_in_batches(void)
{
    enum { SIDE = 128 };
    g_autoptr(RepselTask) task = generated(SIDE);
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.select_only = true});
    g_autoptr(RepselState) state = repsel_state_new(task);
    int predictions = 0;
    for (guint step = 0; step < log->len; step++) {
        RepselEvent *event = log->pdata[step];
        assert_apart(event, SIDE);
        for (int k = 0; k < event->n_picks; k++) {
            RepselPick pick = event->picks[k];
            g_assert_cmpint(state->position[pick.example], ==, -1);
            g_assert_cmpfloat(pick.probability, <, event->plan.threshold);
            g_assert_cmpfloat(pick.probability, >=, event->picks[MAX(k - 1, 0)].probability);
            g_assert_cmpfloat_with_epsilon(pick.probability,
                                           repsel_state_probability(state, pick.example), 0.041);
        }
        predictions += event->n_predictions;
        repsel_state_apply(state, event);
    }
    g_assert_cmpfloat(state->last->least, >=, state->last->plan.threshold);
    g_assert_cmpint(log->len, <, state->n_subset / 10);
    g_assert_cmpint(state->n_subset, <, task->n_examples / 2);
    g_assert_cmpint(predictions, <, 10 * task->n_examples);
}

static void test_cegis_and_proofs_take_few_steps(void)
{
    g_autoptr(RepselTask) task = generated(96);
    g_autoptr(GPtrArray) log =
        log_of_run(task, (RepselOptions){.method = "cegis", .minimize = true});
    g_autoptr(RepselState) state = state_after(task, log);
    g_assert_cmpint(state->last->status, ==, REPSEL_SOLVED);
    g_assert_cmpint(state->last->irreducible, ==, REPSEL_YES);
    g_assert_cmpint(state->n_subset, ==, task->n_examples);
    g_assert_cmpint(log->len, <, 60);
}

static void test_a_witness_changes_one_pixel(void)
{
    g_autoptr(RepselTask) task = generated(48);
    g_autoptr(GPtrArray) log =
        log_of_run(task, (RepselOptions){.method = "h1", .select_only = true, .check = true});
    g_autoptr(RepselState) state = state_after(task, log);
    g_assert_cmpint(state->last->representative, ==, REPSEL_NO);
    g_assert_cmpint(state->witness->n_wrong, ==, 1);
}

static void test_many_tones_are_owned_up_to(void)
{
    guint8 ramp[256];
    for (int k = 0; k < 256; k++)
        ramp[k] = k;
    g_autoptr(GBytes) png = image_encode_grey(ramp, 16, 16, 1);
    g_autoptr(RepselTask) task =
        repsel_task_parse("ramp", png, &(RepselOptions){.ink = "light"}, NULL);
    assert_contains(task->reading, "128 of them ink");
    assert_contains(task->reading, "reduced to two tones, with ink from a contrast of 128/255");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/large/picks come in batches", test_picks_come_in_batches);
    g_test_add_func("/large/cegis and proofs take few steps", test_cegis_and_proofs_take_few_steps);
    g_test_add_func("/large/a witness changes one pixel", test_a_witness_changes_one_pixel);
    g_test_add_func("/large/many tones are owned up to", test_many_tones_are_owned_up_to);
    return support_run();
}
