/* A sketch in the explorer and in figures, as a user meets it. */
#include "support/tmux.h"

#define PAYSLIPS "samples/payslips.smt2 samples/payslips.csv"

static void test_samples(void)
{
    const char *const samples[][2] = {{"payslips", "higher_relief = 1050"},
                                      {"register", "always_set = 0xa00003"},
                                      {"thermostat", "stop_above = 8"}};
    for (size_t k = 0; k < G_N_ELEMENTS(samples); k++) {
        Outcome outcome = shell("repsel solve samples/%s.smt2 samples/%s.csv --certify 2>&1",
                                samples[k][0], samples[k][0]);
        g_assert_cmpint(outcome.code, ==, 0);
        assert_contains(outcome.out, samples[k][1]);
        assert_contains(outcome.out, "proved representative");
    }
}

static void test_walk(void)
{
    tmux_start(80, 24, "repsel-tui " PAYSLIPS " --certify");
    assert_contains(tmux_expect("Withheld"), "top_relief");
    assert_contains(tmux_answer("End", "solved"), "proved");
    assert_contains(tmux_answer("Tab", "Committee"), "fails");
    tmux_answer("BTab Home Right", "then by surprise");
    tmux_answer(". . .", "Team");
    assert_contains(tmux_answer("w / 1 7 Enter", "Row on line 17 "), "Slip=P1016");
    tmux_answer("Space", "by hand");
    tmux_finish("C-c", 130);
}

static void test_challenge(void)
{
    tmux_start(80, 24, "repsel-tui samples/register.smt2 samples/register.csv --challenge");
    assert_contains(tmux_expect("Witness: "), "chan gain rate");
    tmux_answer("Down Space", "line 3 is satisfied, picked");
    tmux_finish("q", 0);
}

static void test_replay(void)
{
    const char *const tour[][2] = {{"End", "solved"},
                                   {"Home Right", "step 1/"},
                                   {"Right Right Right", "step 4/"},
                                   {"w Down", "Row on line"}};
    const char *live[G_N_ELEMENTS(tour)];
    shell("mkdir private && cp samples/thermostat.* private");
    tmux_start(120, 36, "repsel-tui private/*.smt2 private/*.csv --certify --record run.jsonl");
    tmux_expect("step 0/");
    for (size_t k = 0; k < G_N_ELEMENTS(tour); k++) {
        tmux_answer(tour[k][0], tour[k][1]);
        live[k] = tmux_screen_in_colour();
    }
    tmux_finish("w q", 0);

    g_assert_cmpint(shell("rm -r private").code, ==, 0);
    tmux_start(120, 36, "repsel-tui run.jsonl");
    tmux_expect("step 0/");
    for (size_t k = 0; k < G_N_ELEMENTS(tour); k++) {
        tmux_answer(tour[k][0], tour[k][1]);
        g_assert_cmpstr(tmux_screen_in_colour(), ==, live[k]);
    }
    tmux_finish("w q", 0);
}

static void test_figures(void)
{
    shell("repsel solve " PAYSLIPS " -m committee --record run.jsonl -o result.json");
    const char *const requests[] = {"run.jsonl --step 3", "run.jsonl --figure strip",
                                    "run.jsonl --layer committee", "result.json"};
    for (size_t k = 0; k < G_N_ELEMENTS(requests); k++) {
        g_assert_cmpint(shell("rm -f f.svg; repsel render %s -o f.svg", requests[k]).code, ==, 0);
        assert_contains(scratch_text("f.svg"), "<use");
    }
    assert_contains(shell("repsel render run.jsonl --layer surprise -o f.svg").err,
                    "no such layer");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/explorer/sketch/samples", test_samples);
    g_test_add_func("/explorer/sketch/walk", test_walk);
    g_test_add_func("/explorer/sketch/challenge", test_challenge);
    g_test_add_func("/explorer/sketch/replay", test_replay);
    g_test_add_func("/explorer/sketch/figures", test_figures);
    return support_run();
}
