/* Recording, replaying and plain text, as a user does them. */
#include "support/tmux.h"

static void start(const char *command)
{
    tmux_start(80, 24, command);
    tmux_expect("step 0/");
}

static void leave(const char *keys, int code)
{
    tmux_press(keys);
    tmux_expect_exit(code);
    tmux_stop();
}

static const struct {
    const char *keys, *expected;
} tour[] = {{"End", "solved"},    {"Home", "step 0/"},
            {"Right", "step 1/"}, {"Right Right Tab", "step 3/"},
            {"]", "Candidate 1"}, {"End", "solved"}};

static void take_tour(const char *command, const char **screens)
{
    start(command);
    for (size_t k = 0; k < G_N_ELEMENTS(tour); k++) {
        tmux_answer(tour[k].keys, tour[k].expected);
        screens[k] = tmux_screen_in_colour();
    }
    leave("q", 0);
}

static void test_same_screens(gconstpointer sample)
{
    const char *live[G_N_ELEMENTS(tour)], *replayed[G_N_ELEMENTS(tour)];
    shell("mkdir private && cp samples/%s private", (const char *)sample);
    take_tour("repsel-tui \"$PWD\"/private/* --record run.jsonl", live);
    g_assert_cmpint(shell("rm -r private").code, ==, 0);
    g_assert_null(strstr(scratch_text("run.jsonl"), "private"));
    take_tour("repsel-tui run.jsonl", replayed);
    for (size_t k = 0; k < G_N_ELEMENTS(tour); k++)
        g_assert_cmpstr(replayed[k], ==, live[k]);
}

static void test_cut_short(void)
{
    shell("repsel solve samples/dressing.txt -m nn --record whole.jsonl;"
          "head -n 6 whole.jsonl | head -c -9 > cut.jsonl");
    Outcome printed = shell("repsel-tui cut.jsonl");
    g_assert_cmpint(printed.code, ==, 3);
    assert_contains(printed.out, "cut short");

    start("repsel-tui cut.jsonl");
    assert_contains(tmux_answer("End", "step 3/3  cut short"), "run again");
    tmux_answer("r End", "solved");
    leave("q", 0);
}

static void test_saving(void)
{
    start("repsel-tui samples/planets.txt");
    tmux_answer("End", "solved");
    tmux_answer("s", "planets-run.jsonl");
    tmux_answer("Enter", "Wrote planets-run.jsonl");
    tmux_answer("s Up", "planets-step.txt");
    tmux_answer("Enter", "Wrote planets-step.txt");
    leave("q", 0);
    assert_contains(shell("repsel-tui --plain planets-run.jsonl").out,
                    scratch_text("planets-step.txt"));

    g_autofree char *command = g_strdup_printf("repsel-tui %s --record stopped.jsonl", endless());
    start(command);
    tmux_answer("Right", "step 1/");
    leave("C-c", 130);
    assert_contains(shell("repsel-tui --plain stopped.jsonl").out, "Step 1, select: Took");
}

static void test_killed(void)
{
    shell("touch killed.jsonl; repsel solve %s --record killed.jsonl & "
          "while kill -0 $! && ! grep -q picked killed.jsonl; do sleep 0.02; done; kill -9 $!",
          endless());
    Outcome replay = shell("repsel-tui killed.jsonl");
    g_assert_cmpint(replay.code, ==, 3);
    assert_contains(replay.err, "cut short");
}

static void test_same_result(void)
{
    const char *const runs[] = {"solve tree.png --space paper -m cegis", "select dressing.txt",
                                "solve multiples-of-3.csv -m cegis --minimize"};
    for (size_t k = 0; k < G_N_ELEMENTS(runs); k++) {
        Outcome recorded = shell("r=$PWD/r.jsonl; cd samples; repsel %s --record $r", runs[k]);
        g_assert_cmpint(recorded.code, ==, 0);
        g_assert_cmpstr(shell("repsel-tui - < r.jsonl").out, ==, recorded.out);
        g_assert_cmpstr(shell("cd samples; repsel %s | grep -v after", runs[k]).out, ==,
                        shell("repsel-tui r.jsonl | grep -v after").out);
    }
}

static void test_new_runs(void)
{
    shell("repsel select samples/planets.txt -m random -o few.csv;"
          "repsel check samples/planets.txt few.csv --record check.jsonl");
    g_assert_cmpint(shell("repsel-tui check.jsonl").code, ==, 1);
    assert_contains(scratch_text("check.jsonl"), "\"given\":[");
    assert_contains(shell("repsel solve check.jsonl").out, "# solved");
    assert_contains(shell("repsel-tui check.jsonl -m cegis").out, "# cegis:");
    assert_contains(shell("repsel-tui check.jsonl --ink dark").err, "keeps its own");
    assert_contains(shell("repsel compare check.jsonl").out, "hasse");
}

static void test_bad_records(void)
{
    const char *const refused[] = {"missing.txt --record keep.json",
                                   "in.txt -m nothing --record keep.json",
                                   "in.txt --record keep.json -o ./keep.json",
                                   "in.txt --record ./in.txt",
                                   "in.txt --record nowhere/run.jsonl",
                                   "in.txt --record -",
                                   "in.txt --record /dev/full"};
    shell("cp samples/planets.txt in.txt; echo precious > keep.json");
    for (size_t k = 0; k < G_N_ELEMENTS(refused); k++)
        g_assert_cmpint(shell("repsel solve %s", refused[k]).code, ==, 2);
    g_assert_cmpstr(scratch_text("keep.json"), ==, "precious\n");
    g_assert_cmpint(shell("cmp in.txt samples/planets.txt").code, ==, 0);

    Outcome full = shell("(ulimit -f 4; repsel solve in.txt -m nn --record part.jsonl) | cat");
    assert_contains(full.err, "cannot write all of part.jsonl");
    assert_contains(full.out, "# solved");
    g_assert_cmpint(shell("ulimit -f 4; repsel solve in.txt -m nn --record part.jsonl").code, ==,
                    2);
    assert_contains(shell("repsel-tui part.jsonl").out, "cut short");
}

static void test_plain(void)
{
    Outcome piped =
        shell("repsel-tui --plain samples/tree.png --space paper -m cegis -t 20 | head -n 30");
    g_assert_true(g_str_is_ascii(piped.out));
    assert_contains(piped.out, "Step 1, solve: ");
    assert_contains(piped.out, "Candidate 1 gets ");

    assert_contains(
        shell("repsel-tui --plain samples/multiples-of-3.csv | tail -n 4").out,
        "3 states, proved minimal, starting at q0.\nq0 accepts; on 0 to q0; on 1 to q1.\n");

    tmux_start(200, 50, "repsel-tui --plain samples/dressing.txt");
    tmux_expect("Step 0, select: Read 12 items");
    tmux_answer("Enter", "Step 1, select: Picked");
    assert_contains(tmux_answer("9 Enter", "Step 9,"), "The network saw");
    tmux_answer("b Enter", "Step 8,");
    assert_contains(tmux_answer("e n d Enter", "That is the last step."), "gets none wrong");
    tmux_answer("l i s t Enter", "Step 5,");
    leave("q Enter", 0);

    tmux_start(80, 24, "repsel-tui --plain samples/dressing.txt");
    tmux_expect("Step 0,");
    leave("C-c", 130);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_data_func("/replay/drawing", "tree.png", test_same_screens);
    g_test_add_data_func("/replay/ordering", "dressing.txt", test_same_screens);
    g_test_add_data_func("/replay/dfa", "multiples-of-3.csv", test_same_screens);
    g_test_add_func("/replay/cut-short", test_cut_short);
    g_test_add_func("/replay/saving", test_saving);
    g_test_add_func("/replay/killed", test_killed);
    g_test_add_func("/replay/same-result", test_same_result);
    g_test_add_func("/replay/new-runs", test_new_runs);
    g_test_add_func("/replay/bad-records", test_bad_records);
    g_test_add_func("/replay/plain", test_plain);
    return support_run();
}
