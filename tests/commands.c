/* repsel check, compare and bench, from a shell, in every domain. */
#include "experiment.h"
#include "support/support.h"

static const struct {
    const char *input, *extensions;
} tasks[] = {
    {"samples/tiny-pair.png --space tiny", "json csv png"},
    {"samples/tiny-pair.png", "json csv png"},
    {"samples/planets.txt", "json csv txt"},
    {"samples/multiples-of-3.csv", "json csv txt abbadingo"},
};

static void test_exports_are_read_back(void)
{
    for (size_t k = 0; k < G_N_ELEMENTS(tasks); k++) {
        g_auto(GStrv) extensions = g_strsplit(tasks[k].extensions, " ", -1);
        for (char **extension = extensions; *extension; extension++) {
            const char *input = tasks[k].input;
            g_assert_cmpint(shell("repsel select %s --minimize -o all.%s &&"
                                  "repsel select %s -m cegis -o none.%s",
                                  input, *extension, input, *extension)
                                .code,
                            ==, 0);
            Outcome proof = shell("repsel check %s all.%s", input, *extension);
            assert_contains(proof.out, "# proved representative among ");
            g_assert_cmpint(proof.code, ==, 0);
            Outcome refutation = shell("repsel check %s none.%s", input, *extension);
            assert_contains(refutation.out, "fits the subset, but has ");
            g_assert_cmpint(refutation.code, ==, 1);
        }
    }
}

static void test_witness(void)
{
    Outcome outcome =
        shell("printf 'a < b\\nb < c\\na < c\\n' > all.txt; printf 'a < b\\na < c\\n' |"
              "repsel check all.txt - --json");
    g_assert_cmpint(outcome.code, ==, 1);
    assert_contains(outcome.out, "\"representative\":false");
    assert_contains(outcome.out, "\"witness\":{\"program\":{\"order\":[\"a\",\"c\",\"b\"]},"
                                 "\"input\":[\"b\",\"c\"],\"output\":true}");
}

static void test_foreign_subsets_are_refused(void)
{
    static const char *const cases[][2] = {
        {"printf 'x,y,output\\n3,3,0\\n' > s.csv",
         "s.csv: line 2: samples/tree.png has no blank pixel at (3,3)"},
        {"printf 'x,y,output\\n3,3,1\\n4,?,1\\n' > s.csv", "line 3: expected x, y and 1 or 0"},
        {"printf 'x,y,output\\n?,3,1\\n' > s.csv", "line 2: expected x, y and 1 or 0"},
        {"printf 'Output;Y;X\\n0;4;3\\n' > s.csv", "no blank pixel at (3,4)"},
        {"echo hello > s.csv", "no rows"},
        {"repsel select samples/links.png --json > s.csv", "is not an example of samples/tree.png"},
        {"echo '{\"version\":2,\"subset\":[]}' > s.csv", "needs a newer repsel"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        Outcome outcome = shell("%s; repsel check samples/tree.png s.csv", cases[k][0]);
        assert_contains(outcome.err, cases[k][1]);
        g_assert_cmpint(outcome.code, ==, 2);
    }
}

static void test_z3_agrees_with_the_drawing_script(void)
{
    g_assert_true(g_str_has_prefix(shell("repsel select samples/tiny-pair.png --space tiny -m full "
                                         "-o a.smt2 >/dev/null; z3 a.smt2")
                                       .out,
                                   "sat\n"));
    g_assert_true(g_str_has_prefix(
        shell("repsel select samples/notes.png --space tiny -o a.smt2 >/dev/null; z3 a.smt2").out,
        "unsat\n"));
    g_assert_true(g_str_has_prefix(shell("repsel select samples/notes.png --space paper "
                                         "--threshold 0.3 -o a.smt2 >/dev/null; z3 a.smt2")
                                       .out,
                                   "sat\n"));
    g_assert_true(g_str_has_prefix(
        shell("repsel select samples/notes.png -o a.smt2 >/dev/null; z3 a.smt2").out, "sat\n"));
}

static void test_compare(void)
{
    g_autoptr(cJSON) json = cJSON_Parse(shell("repsel compare samples/planets.txt --json").out);
    g_assert_cmpint(cJSON_GetArraySize(json_at(json, "methods")), ==, 10);
    g_assert_cmpstr(cJSON_GetStringValue(json_at(json, "methods.3.method")), ==, "hasse");
    g_assert_cmpfloat(cJSON_GetNumberValue(json_at(json, "methods.3.selected")), ==, 7);
    g_assert_cmpfloat(cJSON_GetNumberValue(json_at(json, "methods.3.solver_calls")), ==, 1);
    g_assert_true(cJSON_IsTrue(json_at(json, "methods.3.representative")));

    /* The drawings are too many to count, so that method is left out. */
    Outcome outcome = shell("repsel compare samples/notes.png -t 0.01");
    assert_contains(outcome.out, "\nacegis ");
    g_assert_null(strstr(outcome.out, "\ncount "));
    assert_contains(shell("repsel compare samples/notes.png -m count").err, "too many");
}

static void test_bench(void)
{
    Outcome outcome = shell("repsel bench ordering dfa -n 2 --size 8 -o b.json -o b.svg -o b.txt");
    g_assert_cmpint(outcome.code, ==, 0);
    g_assert_cmpstr(outcome.out, ==, scratch_text("b.txt"));
    g_autoptr(cJSON) json = cJSON_Parse(scratch_text("b.json"));
    g_assert_cmpfloat(cJSON_GetNumberValue(json_at(json, "experiments.1.methods.0.solved")), ==, 2);

    outcome = shell("repsel generate ordering -n 3 -o 'a<&>' && echo notes > 'a<&>/README' &&"
                    "repsel bench 'a<&>' -m hasse -o b.svg");
    assert_contains(outcome.out, "a<&>: 3 tasks");
    assert_contains(outcome.err, "passing over a<&>/README");
    g_assert_cmpint(shell("rsvg-convert b.svg -o b.png").code, ==, 0);
}

static void test_threads_change_only_times(void)
{
    shell("repsel generate ordering -n 70 -o many");
    const char *command = "repsel %s many --json | sed -E "
                          "'s/\"(seconds|mean|median|p95)[a-z_]*\":([{][^}]*[}]|[^,}]*)//g'";
    const char *alone = shell(command, "bench -j 1").out;
    assert_contains(alone, "\"tasks\":70");
    g_assert_cmpstr(shell(command, "compare -j 3").out, ==, alone);

    shell(
        "for j in 1 3; do repsel train dfa --steps 2 -j $j -o $j.st; tail -c 9000 $j.st >$j; done");
    g_assert_cmpint(shell("test -s 1 && cmp 1 3").code, ==, 0);
}

static void test_name_like_a_script(void)
{
    Outcome outcome = shell("echo '(set-logic QF_LIA)a < b' >like.txt; repsel check like.txt "
                            "like.txt --domain ordering");
    assert_contains(outcome.out, "proved representative");
}

static void test_summaries(void)
{
    static const RepselContender contender = {.label = "m"};
    Experiment *experiment = experiment_new("e");
    for (int k = 20; k >= 0; k--) {
        RepselTrial trial = {&contender,          REPSEL_SOLVED,           .selected = k,
                             .subset = MAX(k, 1), .representative = k % 3, .seconds.total = k * k};
        g_array_append_val(experiment->trials, trial);
    }
    g_autoptr(GArray) summaries = experiment_summarize(experiment);
    Summary summary = g_array_index(summaries, Summary, 0);
    g_assert_cmpfloat_with_epsilon(summary.mean, 2870.0 / 21, 1e-9);
    g_assert_cmpfloat_with_epsilon(summary.median, 100, 1e-9);
    g_assert_cmpfloat_with_epsilon(summary.p95, 361, 1e-9);
    g_assert_true(summary.selected == 10 && summary.first_right == 20);
    g_assert_true(summary.representative == 7 && summary.unproved == 7);
    experiment_free(experiment);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/commands/exports are read back", test_exports_are_read_back);
    g_test_add_func("/commands/witness", test_witness);
    g_test_add_func("/commands/foreign subsets are refused", test_foreign_subsets_are_refused);
    g_test_add_func("/commands/z3 agrees with the drawing script",
                    test_z3_agrees_with_the_drawing_script);
    g_test_add_func("/commands/compare", test_compare);
    g_test_add_func("/commands/bench", test_bench);
    g_test_add_func("/commands/threads change only the times", test_threads_change_only_times);
    g_test_add_func("/commands/a name like a script", test_name_like_a_script);
    g_test_add_func("/commands/summaries", test_summaries);
    return support_run();
}
