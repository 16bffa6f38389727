/* Faults from outside: nothing is lost, the terminal comes back, and the exit code is true. Those
 * of provers and of collection are with their own tests. */
#include <signal.h>

#include "random.h"
#include "support/tmux.h"

#define LARGE "repsel generate drawing --space any --size 512 --seed 1 -o large.png; "
#define HARD "samples/gallery-grid.png --space gallery --no-hints -m cegis --patience 99999999"

/* Killed at any moment, an export leaves the old file or the whole of the new one. */
static void test_kill_during_export(void)
{
    shell(LARGE "echo old >old.csv; repsel select large.png -m full -o new.csv");
    for (int milliseconds = 5; milliseconds < 400; milliseconds += milliseconds / 2) {
        Outcome outcome =
            shell("cp old.csv out.csv;"
                  "timeout -s KILL 0.%03d repsel select large.png -m full -o out.csv >/dev/null;"
                  "cmp -s out.csv old.csv || cmp -s out.csv new.csv",
                  milliseconds);
        g_assert_cmpint(outcome.code, ==, 0);
    }
}

static void test_kill_during_training(void)
{
    shell("echo old >w; repsel train dfa --steps 100 -j 1 -o w >/dev/null &"
          "while [ ! -s w.checkpoint ] && kill -0 $!; do sleep 0.01; done; kill -9 $!; wait");
    g_assert_cmpstr(scratch_text("w"), ==, "old\n");
    Outcome resumed = shell("repsel train dfa -o w --model w.checkpoint");
    g_assert_null(strstr(resumed.out, "step   5/"));
    assert_contains(resumed.out, "step 100/100");
    g_assert_cmpint(shell("repsel select samples/ends-in-ab.csv --model w").code, ==, 0);
}

static const char *const writers[] = {
    "select samples/tree.png -o",    "solve samples/tree.png --space paper -m full --record",
    "render samples/planets.txt -o", "generate dfa -o",
    "bench ordering -n 1 -o",        "train ordering --steps 1 -o",
};
static const char *const written[] = {"a.csv", "a.jsonl", "a.png",
                                      "a.txt", "a.json",  "a.safetensors"};

static void test_full_disk(void)
{
    for (size_t k = 0; k < G_N_ELEMENTS(writers); k++) {
        Outcome outcome = shell("ln -s /dev/full full-%s; repsel %s full-%s >/dev/null", written[k],
                                writers[k], written[k]);
        assert_contains(outcome.err, "No space left");
        g_assert_cmpint(outcome.code, ==, 2);
    }
}

/* Root may write anywhere, unless it gives that up. */
static void test_read_only_folder(void)
{
    shell("mkdir locked; chmod 555 locked");
    const char *humbly = geteuid() == 0 ? "setpriv --bounding-set -dac_override" : "";
    for (size_t k = 0; k < G_N_ELEMENTS(writers); k++) {
        Outcome outcome = shell("%s repsel %s locked/%s", humbly, writers[k], written[k]);
        assert_contains(outcome.err, "Permission denied");
        g_assert_cmpint(outcome.code, ==, 2);
    }
}

static void test_output_is_input(void)
{
    static const char *const commands[] = {
        "solve in.txt -o in.txt",
        "solve in.txt --program in.txt",
        "solve in.txt --record in.txt",
        "render in.txt -o in.txt",
        "check samples/planets.txt in.txt --certify --record in.txt",
    };
    for (size_t k = 0; k < G_N_ELEMENTS(commands); k++) {
        g_assert_cmpint(shell("cp samples/planets.txt in.txt; repsel %s", commands[k]).code, ==, 2);
        g_assert_cmpint(shell("cmp samples/planets.txt in.txt").code, ==, 0);
    }
}

/* The files are written before the reader of the pipe can cut the program short. */
static void test_closed_pipe(void)
{
    Outcome outcome = shell(
        LARGE "repsel select large.png -m full -o whole.csv >/dev/null;"
              "repsel select large.png -m full -o piped.csv | head -n 1; cmp whole.csv piped.csv");
    g_assert_cmpint(outcome.code, ==, 0);
    g_assert_cmpstr(outcome.err, ==, "");
}

/* Left alone, each command would go on for thirty times as long, or more. */
static void test_interrupt_in_each_phase(void)
{
    static const char *const commands[] = {
        "select samples/payslips.smt2 samples/payslips.csv --committee 1000",
        "solve " HARD,
        "solve " HARD " --solver z3",
        "solve tangle.png -t 3600",
        "select samples/gallery-grid.png --space gallery --minimize",
        "solve hard.abbadingo -t 3600",
        "compare " HARD,
        "bench drawing -n 100000",
        "train drawing",
    };
    shell("repsel generate drawing --space any --size 1024 --seed 2 -o tangle.png;"
          "repsel generate dfa --states 200 -o hard.abbadingo");
    for (size_t k = 0; k < G_N_ELEMENTS(commands); k++) {
        g_test_message("%s", commands[k]);
        g_assert_cmpint(
            shell("timeout --preserve-status -k 60 -s INT 0.3 repsel %s", commands[k]).code, ==,
            130);
    }
}

#define GREEDY "order.txt -m full --solver "

/* Each cap is more than it takes to start, and less than the clauses need. */
static void test_out_of_memory(void)
{
    if (!*memory_cap(0)) {
        g_test_skip("a sanitizer needs more address space than any cap");
        return;
    }
    shell("seq 199 | awk '{ print $1 \" < \" $1 + 1 }' >order.txt");
    for (int k = 0; k < 8; k++) {
        Outcome outcome = shell("%s repsel solve " GREEDY "%s", memory_cap(130 + k / 2 * 30),
                                k % 2 ? "z3" : "cadical");
        assert_contains(outcome.err, "memory");
        g_assert_cmpint(outcome.code, ==, 3);
    }
    g_autofree char *explore =
        g_strdup_printf("(%s repsel-tui " GREEDY "cadical)", memory_cap(250));
    tmux_start(80, 24, explore);
    tmux_expect("out of memory");
    tmux_expect_exit(3);
    tmux_stop();
}

/* `make races` runs this under ThreadSanitizer. The keys that leave, or write a file, are left out.
 */
static void test_random_keys(gconstpointer input)
{
    static const char *const keys[] = {"Space", "Left", "Right", "End", "Home", "NPage", "]", "[",
                                       "Tab",   "Down", "x",     "r",   "z",    "w",     "o", "u",
                                       "p",     "c",    "t",     "?",   "+",    "m",     "a", "Up"};
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(input));
    g_autofree char *command = g_strdup_printf("repsel-tui %s 2>complaints", (const char *)input);
    tmux_start(100, 30, command);
    tmux_expect("╭");
    for (int round = 0; round < (g_test_thorough() ? 60 : 8); round++) {
        g_autoptr(GString) burst = g_string_new(NULL);
        for (int k = 0; k < 6; k++)
            g_string_append_printf(burst, " '%s'",
                                   keys[g_rand_int_range(random, 0, G_N_ELEMENTS(keys))]);
        tmux_press(burst->str);
        int width = random_between(random, 20, 200);
        tmux("resize-window -x %d -y %d", width, random_between(random, 6, 60));
    }
    tmux("resize-window -x 100 -y 30");
    tmux_finish("C-c", 130);
    g_assert_cmpstr(scratch_text("complaints"), ==, "");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/faults/a kill during export", test_kill_during_export);
    g_test_add_func("/faults/a kill during training", test_kill_during_training);
    g_test_add_func("/faults/a full disk", test_full_disk);
    g_test_add_func("/faults/a read-only folder", test_read_only_folder);
    g_test_add_func("/faults/the output is the input", test_output_is_input);
    g_test_add_func("/faults/a closed pipe", test_closed_pipe);
    g_test_add_func("/faults/an interrupt in each phase", test_interrupt_in_each_phase);
    g_test_add_func("/faults/out of memory", test_out_of_memory);
    g_test_add_data_func("/faults/keys/drawing", "samples/gallery-grid.png --space gallery",
                         test_random_keys);
    g_test_add_data_func("/faults/keys/any", "samples/notes.png", test_random_keys);
    g_test_add_data_func("/faults/keys/dfa", "samples/contains-1101.abbadingo --solver z3",
                         test_random_keys);
    g_test_add_data_func("/faults/keys/sketch", "samples/payslips.smt2 samples/payslips.csv",
                         test_random_keys);
    g_test_add_data_func("/faults/keys/problem", "samples/group.p", test_random_keys);
    return support_run();
}
