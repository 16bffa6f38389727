/* Runs the commands that the README, the docs and the man pages show, in their order. Those that
 * build are in library.c. */
#include "support/tmux.h"

/* The files that the pages speak of as the reader's own. */
static void furnish(void)
{
    Outcome outcome = shell(
        "mkdir -p docs/figures; cp -r \"$TOP/lessons\" .; cp samples/notes.png my-icon.png;"
        "cp samples/group.p problem.p; ls samples/*.p >problems.list; echo problem.p >unseen.list;"
        "sed -n '/^````markdown/,/^````$/{//!p}' \"$TOP/docs/lessons.md\" >tea.lesson;"
        "repsel precedence collect unseen.list -o unseen.jsonl");
    g_assert_cmpint(outcome.code, ==, 0);
    g_setenv("SLURM_CPUS_PER_TASK", "2", TRUE);
    g_setenv("SLURM_ARRAY_TASK_ID", "1", TRUE);
}

static void run_on_screen(const char *command)
{
    tmux_start(80, 24, command);
    tmux_expect("╭");
    if (strstr(command, "--record"))
        tmux_answer("End", "solved");
    tmux_finish("q", 0);
}

/* A comment after it may say "exit 1". */
static void run_example(const char *line)
{
    g_test_message("%s", line);
    g_auto(GStrv) parts = g_strsplit(line, "  #", 2);
    g_autoptr(GString) command = g_string_new(parts[0]);
    g_string_replace(command, "| less", "| cat", 0);
    g_string_replace(command, "precedence train", "precedence train --steps 3", 0);
    if (strstr(command->str, "repsel-tui") && !strstr(command->str, "| cat")) {
        run_on_screen(command->str);
        return;
    }
    Outcome outcome = shell("bash -o pipefail -c \"$(cat <<'END'\n%s\nEND\n)\"", command->str);
    if (outcome.code != (strstr(line, "# exit 1") != NULL))
        g_test_fail_printf("%s: exit %d: %s", line, outcome.code, outcome.err);
}

static void test_examples(gconstpointer pages)
{
    g_auto(GStrv) lines = g_strsplit(
        shell("cd \"$TOP\"; cat %s | perl -0pe 's/\\\\\\n *//g' | perl -ne '"
              "$shown = /^```sh/ ... /^```$/;"
              "print if (s/^(    |\\.Dl )// or $shown) and s,^(build/)?(?=repsel|parallel|cat ),,'",
              (const char *)pages)
            .out,
        "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), >, 8);
    for (char **line = lines; **line; line++)
        run_example(*line);
}

static void test_completion(void)
{
    static const char *const cases[][2] = {
        {"repsel s", "select solve"},
        {"repsel p", "precedence"},
        {"repsel precedence r", "recommend race"},
        {"repsel solve a.png --s", "--subset --space --states --solver --seed --scale"},
        {"repsel solve -m c", "committee count cegis"},
        {"repsel train d", "drawing dfa"},
        {"repsel-tui --ch", "--check --challenge"},
        {"repsel solve sam", ""},
        {"repsel train -o d", ""},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        Outcome outcome =
            shell("bash -c '. \"$TOP/completions/repsel.bash\"; COMP_WORDS=(\"$@\");"
                  "COMP_CWORD=$(($# - 1)); _repsel; echo -n \"${COMPREPLY[@]}\"' - %s",
                  cases[k][0]);
        g_assert_cmpstr(outcome.out, ==, cases[k][1]);
    }
    /* Every value on offer is one that the programs know. */
    Outcome unknown = shell(
        "for o in method space solver counterexample domain ink theme figure; do"
        " for v in $(repsel complete repsel render --$o ''); do"
        "  repsel render samples/tiny-pair.png -t 0.01 --$o $v 2>&1 | grep -e '; use ' -e 'one of';"
        "done; done");
    g_assert_cmpstr(unknown.out, ==, "");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    furnish();
    g_test_add_data_func("/examples/readme", "README.md", test_examples);
    g_test_add_data_func("/examples/docs", "docs/*.md", test_examples);
    g_test_add_data_func("/examples/man", "man/*.1", test_examples);
    g_test_add_func("/examples/completion", test_completion);
    return support_run();
}
