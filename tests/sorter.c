/* A first-order problem in the explorer. Nothing here depends on what the network recommends. */
#include "cells.h"
#include "precedence/lab.h"
#include "precedence/precedence_view.h"
#include "support/pointer.h"

#define GROUP "repsel-tui samples/group.p --model frequency"
#define BY_FREQUENCY "mul < comm < inv < conj < b < c < one < a"

/* Exports your order, and checks it. */
static void assert_yours(const char *chain)
{
    shell("rm -f group-precedence.txt");
    tmux_answer("e", "Export your precedence");
    tmux_answer("Enter", "group-precedence.txt");
    tmux_answer("Enter", "+ up");
    g_assert_true(eventually("test -s group-precedence.txt"));
    g_assert_cmpstr(shell("tr -d '\\n' <group-precedence.txt").out, ==, chain);
}

static void test_keys(void)
{
    tmux_start(80, 24, GROUP);
    g_assert_null(strstr(tmux_expect("least effort is 59"), "…"));
    tmux_answer("Down Down Down Down Down t", "inv to top");
    tmux_expect("least effort is 25");
    assert_yours("mul < comm < conj < b < c < one < a < inv");
    tmux_answer("b", "inv to bottom");
    tmux_press("+ + -");
    assert_yours("mul < inv < comm < conj < b < c < one < a");
    tmux_press("u u u");
    assert_yours("inv < mul < comm < conj < b < c < one < a");
    tmux_answer("s", "shuffled");
    tmux_press("f");
    assert_yours(BY_FREQUENCY);
    tmux_press("'*'");
    assert_yours("mul < comm < conj < b < c < one < a < inv");
    const char *screen = tmux_answer("Tab", "3 clauses with inv");
    assert_contains(screen, "mul(inv(X),X) = one");
    g_assert_null(strstr(screen, "mul(one,X)"));
    tmux("resize-window -x 30 -y 24");
    tmux_expect("…");
    tmux_answer("Right Right", "(X),conj(X,Y))");
    tmux("resize-window -x 80 -y 24");
    assert_contains(tmux_answer("?", "this help"), "quit");
    tmux_finish("Space q", 0);
}

static void test_mouse(void)
{
    tmux_start(80, 24, GROUP);
    tmux_expect("least effort is 59");
    pointer_drag(BUTTON_LEFT, (const int[][2]){{68, 8}, {68, 5}, {68, 3}}, 3);
    tmux_expect("inv to top");
    assert_yours("mul < comm < conj < b < c < one < a < inv");
    pointer_click_on("recommended");
    assert_yours(BY_FREQUENCY);
    pointer_click_on("- down");
    tmux_expect("inv down");
    tmux_finish("q", 0);
}

/* Waits until a prover that never answers has been started so many times, and counts those alive.
 */
static int alive_after(int starts)
{
    g_assert_true(eventually("test $(wc -l <pids) -eq %d", starts));
    return shell("exit $(for p in $(cat pids); do test -d /proc/$p && echo; done | wc -l)").code;
}

static void test_stale_runs(void)
{
    shell(": >pids; printf '#!/bin/sh\\ntest -e begun || { : >begun; exec eprover \"$@\"; }\\n"
          "echo $$ >>pids; exec sleep 60\\n' >slow; chmod +x slow");
    tmux_start(80, 24, GROUP " --prover-path ./slow");
    tmux_expect("least effort is 59");
    tmux_answer("b", "proving");
    g_assert_cmpint(alive_after(1), ==, 1);
    tmux_press("+");
    g_assert_cmpint(alive_after(2), ==, 1);
    g_assert_null(strstr(tmux_answer("?", "this help"), "Timeout"));
    tmux_finish("Space q", 0);
    g_assert_cmpint(alive_after(2), ==, 0);
}

static void test_no_prover(void)
{
    tmux_start(80, 24, GROUP " --prover-path ./absent");
    assert_contains(tmux_expect("eprover"), "not run");
    tmux_press("b");
    assert_yours("a < mul < comm < inv < conj < b < c < one");
    tmux_finish("q", 0);
    tmux_start(80, 24, "repsel-tui samples/sets.p --prover-path ./absent");
    tmux_expect("eprover");
    tmux_finish("t s e Tab q", 2);

    Outcome outcome = shell("program=$(command -v repsel-tui); PATH=/absent $program "
                            "\"$TOP/lessons/10-precedence.lesson\"");
    g_assert_cmpint(outcome.code, ==, 0);
    assert_contains(outcome.out, "It takes 3 rewrites");
    assert_contains(outcome.out, "A real prover\n\nThis page shows a run of the prover E");
    assert_contains(outcome.out, "Press x");
}

static void test_from_the_lesson(void)
{
    tmux_start(80, 24, "repsel-tui");
    tmux_expect("Lessons");
    tmux_answer("0", "A very small theorem");
    tmux_answer("End", "can you beat it?");
    tmux_answer("x", "least effort");
    tmux_answer("Escape", "can you beat it?");
    tmux_finish("q", 0);
}

static void test_text(void)
{
    Outcome outcome = shell(GROUP " --order 'mul < inv'");
    assert_contains(outcome.out, "frequency: " BY_FREQUENCY "\n  Unsatisfiable, effort 59\n");
    assert_contains(outcome.out,
                    "yours: comm < conj < b < c < one < a < mul < inv\n  Unsatisfiable");
    g_assert_cmpstr(shell("repsel render samples/group.p --model frequency --order mul,inv").out,
                    ==, outcome.out);
    g_assert_cmpstr(
        shell("repsel render samples/group.p -o g.png && head -c 4 g.png | tail -c 3").out, ==,
        "PNG");
    assert_contains(shell("repsel-tui --plain - <samples/slides.p").out, "2 clauses, 3 symbols");
}

static void test_refusals(void)
{
    const char *cases[][2] = {
        {"repsel solve samples/group.p", "repsel precedence prove"},
        {GROUP " --order mul,add", "'add', which is not a symbol"},
        {GROUP " --order mul,mul", "'mul' twice"},
        {GROUP " -o x.json", "no result to write"},
        {"repsel-tui samples/planets.txt --order a", "--order is for a problem"},
        {"printf '\\ncnf(a,axiom,p(' >bad.p; repsel-tui bad.p", "bad.p: line 2"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        Outcome outcome = shell("%s", cases[k][0]);
        g_assert_cmpint(outcome.code, ==, 2);
        assert_contains(outcome.err, cases[k][1]);
    }
}

static void test_lesson_mistakes(void)
{
    const char *cases[][2] = {
        {"show: target", "line 5: cannot show 'target'"},
        {"show: rewriting", "line 5: cannot show 'rewriting'"},
        {"step: pick", "line 5: the run 'r' is on a problem"},
        {"play: start", "are not for a problem"},
        {"compare: r", "is not for a problem"},
        {"{chosen}", "line 5: the run 'r' has no {chosen}"},
        {"{effort of mine}", "line 5: no order is called 'mine'"},
        {"run s: samples/group.p --prover-path sh", "line 5: unknown option"},
        {"run s: samples/planets.txt\n{effort}", "line 6: the run 's' has no {effort}"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++)
        assert_contains(shell("printf 'repsel lesson 1\\ntitle: T\\nrun r: samples/group.p\\n# "
                              "P\\n%%s\\n' \"%s\" "
                              "| repsel-tui -",
                              cases[k][0])
                            .err,
                        cases[k][1]);
}

static void test_every_size(void)
{
    const char *texts[] = {"cnf(a,axiom,X=Y).", shell("cat samples/group.p").out,
                           shell("seq 40 | sed \"s/.*/cnf(a,axiom,p&('é &'))./\"").out};
    g_autoptr(Arguments) arguments =
        arguments_parse(1, (char *[]){"test", NULL}, FOR_EXPLORER, NULL);
    for (size_t k = 0; k < G_N_ELEMENTS(texts); k++) {
        g_autoptr(GBytes) content = g_bytes_new(texts[k], strlen(texts[k]));
        g_autoptr(Lab) lab = lab_new((RepselFile){"some.p", content}, NULL, arguments, NULL);
        g_assert_true(lab_await(lab, NULL));
        for (int width = 1; width < 200; width += 1 + width / 2)
            for (int height = 1; height < 70; height += 1 + height / 2) {
                g_autoptr(Scene) scene = scene_new(width, height);
                precedence_view_draw(scene, (Box){0, 0, width, height}, lab_docket(lab),
                                     &(Viewpoint){.selected = k ? 0 : -1}, NULL);
                g_autoptr(Cells) cells = cells_render(scene, (Display){0, false});
                g_autofree char *text = cells_text(cells);
                if (width >= 15 && height >= 7)
                    assert_contains(text, "Yours");
            }
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/sorter/keys", test_keys);
    g_test_add_func("/sorter/mouse", test_mouse);
    g_test_add_func("/sorter/stale runs are stopped, and none is left", test_stale_runs);
    g_test_add_func("/sorter/no prover", test_no_prover);
    g_test_add_func("/sorter/from the menu and the lesson", test_from_the_lesson);
    g_test_add_func("/sorter/as text and as a figure", test_text);
    g_test_add_func("/sorter/refusals", test_refusals);
    g_test_add_func("/sorter/mistakes in a lesson", test_lesson_mistakes);
    g_test_add_func("/sorter/every size", test_every_size);
    return support_run();
}
