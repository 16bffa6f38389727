/* The inspector and its changes, in a real terminal. */
#include "support/pointer.h"

static const char *press(const char *keys, const char *expected)
{
    tmux_press(keys);
    return tmux_expect(expected);
}

static void quit(void)
{
    tmux_press("q");
    tmux_expect_exit(0);
    tmux_stop();
}

static void start(const char *command)
{
    tmux_start(80, 24, command);
    tmux_expect("w what if");
}

static void test_drawing(void)
{
    start("repsel-tui samples/crossroads.png -o out.csv");
    assert_contains(press("NPage w", "Chosen at step 10, as the most surprising."), "network saw");
    press("n", "Rank 1 by surprise, of 1014 left.");
    tmux_expect("This run adds it at step 11.");
    press("n n N", "Rank 2 by surprise");
    press("/ 0,30 Enter", "Pixel (0,30)");
    press("Right Down Down", "Pixel (1,31)");
    assert_contains(press("Space", "You picked (1,31)"), " what-if ");
    tmux_expect("Chosen at step 11, by hand.");
    assert_contains(press("o", " original "), "step 10/");
    press("o", "You picked (1,31)");
    press("/ 99,99 Enter", "There is no pixel '99,99'.");
    press("m Down Enter", "too many programs to count; try --space tiny");
    press("Enter End", "1 by hand");
    quit();
    assert_contains(scratch_text("out.csv"), "1,31,0,hand,");
}

static void test_ordering(void)
{
    start("repsel-tui samples/planets.txt --check");
    press("End", "proved representative");
    press("w / 'mars < venus' Enter", "Relation Mars < Venus");
    press("Space", "You took out Mars < Venus");
    tmux_expect("Taken out by hand");
    press("c End", "1 missing");
    const char *screen = tmux_expect("not representative");
    assert_contains(screen, "original: The subset of");
    assert_contains(screen, "solver calls.");
    g_assert_null(strstr(press("u", "w what if"), "what-if"));
    press("u", "Nothing has been changed.");
    quit();
}

static void test_counts(void)
{
    start("repsel-tui samples/planets.txt");
    press("w m Down Enter", "From here the method is count");
    tmux_expect("20,160 of the 40,320");
    press("Space", "All of the 20,160");
    press("t", "From this step on, nn picks");
    press("Up Up Up Enter", "95% or more");
    press("- -", "80% or more");
    press("u", "90% or more");
    quit();
}

static void test_dfa(void)
{
    start("repsel-tui samples/multiples-of-3.csv");
    press("w / 1001 Enter", "String 1001 ");
    tmux_expect("It is accepted.");
    press("Space Space Space", "Chosen at step 3, by hand.");
    press("m Down Down Down Down Enter", "From here the method is cegis");
    press("Enter End", "0 selected + 1 by hand + ");
    press("u u u", "You picked 1001");
    tmux_expect("step 1/");
    press("r", "step 0/");
    g_assert_null(strstr(tmux_screen(), "what-if"));
    quit();
}

static void test_mouse(void)
{
    start("repsel-tui samples/crossroads.png");
    pointer_click(BUTTON_LEFT, 6, 4);
    assert_contains(tmux_expect("Pixel (5,4)"), "and chosen");
    pointer_click(BUTTON_LEFT, 6, 4);
    tmux_expect("Pixel (5,5)");
    pointer_click_on("Space pick it");
    tmux_expect("You picked (5,5)");
    press("m", "every example");
    pointer_click_on("every example");
    tmux_expect("From here the method is full");
    press("Enter End", "1023 selected + 1 by hand");
    quit();
}

static void test_replay(void)
{
    shell("repsel solve samples/planets.txt --method nn --record first.jsonl");
    start("repsel-tui first.jsonl --record second.jsonl");
    press("Right Right w Space", "You took out");
    press("Enter End", "solved");
    quit();
    start("repsel-tui second.jsonl");
    press("Right Right Right", "You took out");
    press("w / 'mars < venus' Enter Space", "You picked Mars < Venus");
    press("Enter End", "1 by hand");
    quit();
}

static void test_any_size(void)
{
    start("repsel-tui samples/dressing.txt");
    press("Right w Space t", "From this step on");
    static const int sizes[][2] = {{1, 1}, {12, 5}, {40, 12}, {62, 20}, {160, 45}, {250, 70}};
    for (size_t k = 0; k < G_N_ELEMENTS(sizes); k++) {
        tmux("resize-window -x %d -y %d", sizes[k][0], sizes[k][1]);
        tmux_press("Up Enter Tab n t");
    }
    press("Enter", "The network sees");
    quit();
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/what if/drawing", test_drawing);
    g_test_add_func("/what if/ordering", test_ordering);
    g_test_add_func("/what if/counts and thresholds", test_counts);
    g_test_add_func("/what if/dfa", test_dfa);
    g_test_add_func("/what if/mouse", test_mouse);
    g_test_add_func("/what if/replay", test_replay);
    g_test_add_func("/what if/any size", test_any_size);
    return support_run();
}
