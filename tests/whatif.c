/* The inspector and its changes, in a real terminal. */
#include "support/pointer.h"

static void start(const char *command)
{
    tmux_start(80, 24, command);
    tmux_expect("w what if");
}

static void test_drawing(void)
{
    start("repsel-tui samples/crossroads.png -o out.csv");
    assert_contains(tmux_answer("NPage w", "Chosen at step 10, as the most surprising."),
                    "network saw");
    tmux_answer("n", "Rank 1 by surprise, of 1014 left.");
    tmux_expect("This run adds it at step 11.");
    tmux_answer("n n N", "Rank 2 by surprise");
    tmux_answer("/ 0,30 Enter", "Pixel (0,30)");
    tmux_answer("Right Down Down", "Pixel (1,31)");
    assert_contains(tmux_answer("Space", "You picked (1,31)"), " what-if ");
    tmux_expect("Chosen at step 11, by hand.");
    assert_contains(tmux_answer("o", " original "), "step 10/");
    tmux_answer("o", "You picked (1,31)");
    tmux_answer("/ 99,99 Enter", "There is no pixel '99,99'.");
    tmux_answer("m Down Enter", "too many programs to count; try --space tiny");
    tmux_answer("Enter End", "1 by hand");
    tmux_finish("q", 0);
    assert_contains(scratch_text("out.csv"), "1,31,0,hand,");
}

static void test_ordering(void)
{
    start("repsel-tui samples/planets.txt --check");
    tmux_answer("End", "proved representative");
    tmux_answer("w / 'mars < venus' Enter", "Relation Mars < Venus");
    tmux_answer("Space", "You took out Mars < Venus");
    tmux_expect("Taken out by hand");
    tmux_answer("c End", "1 missing");
    const char *screen = tmux_expect("not representative");
    assert_contains(screen, "original: The subset of");
    assert_contains(screen, "solver calls.");
    g_assert_null(strstr(tmux_answer("u", "w what if"), "what-if"));
    tmux_answer("u", "Nothing has been changed.");
    tmux_finish("q", 0);
}

static void test_counts(void)
{
    start("repsel-tui samples/planets.txt");
    tmux_answer("w m Down Enter", "From here the method is count");
    tmux_expect("20,160 of the 40,320");
    tmux_answer("Space", "All of the 20,160");
    tmux_answer("t", "From this step on, pick until");
    tmux_answer("Up Up Up Enter", "95% or more");
    tmux_answer("- -", "80% or more");
    tmux_answer("u", "90% or more");
    tmux_finish("q", 0);
}

static void test_dfa(void)
{
    start("repsel-tui samples/multiples-of-3.csv");
    tmux_answer("w / 1001 Enter", "String 1001 ");
    tmux_expect("It is accepted.");
    tmux_answer("Space Space Space", "Chosen at step 3, by hand.");
    tmux_answer("m Down Down Down Down Enter", "From here the method is cegis");
    tmux_answer("Enter End", "0 selected + 1 by hand + ");
    tmux_answer("u u u", "You picked 1001");
    tmux_expect("step 1/");
    tmux_answer("r", "step 0/");
    g_assert_null(strstr(tmux_screen(), "what-if"));
    tmux_finish("q", 0);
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
    tmux_answer("m", "every example");
    pointer_click_on("every example");
    tmux_expect("From here the method is full");
    tmux_answer("Enter End", "1023 selected + 1 by hand");
    tmux_finish("q", 0);
}

static void test_replay(void)
{
    shell("repsel solve samples/planets.txt --method nn --record first.jsonl");
    start("repsel-tui first.jsonl --record second.jsonl");
    tmux_answer("Right Right w Space", "You took out");
    tmux_answer("Enter End", "solved");
    tmux_finish("q", 0);
    start("repsel-tui second.jsonl");
    tmux_answer("Right Right Right", "You took out");
    tmux_answer("w / 'mars < venus' Enter Space", "You picked Mars < Venus");
    tmux_answer("Enter End", "1 by hand");
    tmux_finish("q", 0);
}

static void test_any_size(void)
{
    start("repsel-tui samples/dressing.txt");
    tmux_answer("Right w Space t", "From this step on");
    static const int sizes[][2] = {{1, 1}, {12, 5}, {40, 12}, {62, 20}, {160, 45}, {250, 70}};
    for (size_t k = 0; k < G_N_ELEMENTS(sizes); k++) {
        tmux("resize-window -x %d -y %d", sizes[k][0], sizes[k][1]);
        tmux_press("Up Enter Tab n t");
    }
    tmux_answer("Enter", "The network sees");
    tmux_finish("q", 0);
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
