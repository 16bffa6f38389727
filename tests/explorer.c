/* The real explorer in a real terminal: keys in, screens out. */
#include "support/tmux.h"

#define TREE "repsel-tui samples/tree.png --space paper"

static void start(const char *command)
{
    tmux_start(80, 24, command);
    tmux_expect("step 0/");
}

static void test_walk(void)
{
    start(TREE);
    const char *screen = tmux_expect("paused");
    assert_contains(screen, "Target and chosen");
    assert_contains(screen, "Read 32x32 pixels");
    g_assert_null(strstr(screen, "solved"));

    screen = tmux_answer("End", "solved");
    assert_contains(screen, "for i in range(2):");
    assert_contains(screen, "The program fits all 1024 pixels");
    screen = tmux_answer("Home Right", "step 1/");
    assert_contains(screen, "Picked (3,3): it is ink, but the network gave ink only");
    assert_contains(screen, "Net sees");
    assert_contains(screen, "least probability");

    tmux_answer("NPage l l h", "step 12/");
    const char *going = tmux_screen_in_colour();
    tmux_answer("G", "solved");
    tmux_answer("g NPage NPage Left Left Left Left Left Left Left Left", "step 12/");
    g_assert_cmpstr(tmux_screen_in_colour(), ==, going);

    tmux_answer("Tab", "Surprise");
    tmux_answer("p", "There is no program yet");
    tmux_answer("Escape", "Prediction");
    tmux_answer("]", "Candidate 1:");
    tmux_answer("[", "step 0/");
    tmux_answer("'?'", "play or pause");
    tmux_answer("Escape", "Target and chosen");
    tmux_finish("q", 0);
}

static void test_play(void)
{
    start(TREE " --threshold 0.8");
    tmux_answer("- - - Space", "playing 1/s");
    tmux_answer("Space", "paused");
    tmux_answer("+ + + + + + Space", "solved");
    tmux_finish("q", 0);
}

static void test_cegis(void)
{
    start(TREE " -m cegis");
    const char *screen = tmux_answer("Right", "Candidate 1: 151 wrong");
    assert_contains(screen, "fits the 0 pixels chosen");
    tmux_answer("Right", "Added the counterexample (3,3): it is ink");
    tmux_answer("End", "solved");
    tmux_finish("q", 0);
}

static void test_export(void)
{
    start(TREE);
    tmux_expect("Space play");
    tmux_expect("e export  ");
    tmux_answer("e", "(nothing is chosen yet)");
    tmux_answer("first.svg Enter", "Wrote first.svg");
    assert_contains(scratch_text("first.svg"), "<svg");
    tmux_answer("Right Right Right", "step 3/");
    tmux_answer("e Down", "tree-subset.csv");
    tmux_answer("Enter", "Wrote tree-subset.csv");
    g_assert_cmpstr(shell("wc -l < tree-subset.csv").out, ==, "4\n");
    tmux_answer("e Down Down Down Down Enter", "there is no finished program");
    tmux_answer("Escape", "Prediction");

    tmux_answer("End", "solved");
    tmux_answer("e Down Enter", "Replace it?");
    tmux_answer("n", "Enter write");
    g_assert_cmpstr(shell("wc -l < tree-subset.csv").out, ==, "4\n");
    tmux_answer("Enter y", "Wrote tree-subset.csv");
    g_assert_cmpint(
        shell("repsel solve samples/tree.png --space paper -m nn -o cli.csv -o cli.txt &&"
              "cmp cli.csv tree-subset.csv")
            .code,
        ==, 0);

    tmux_answer("e Down Down Down Down 'my é qx' BSpace Enter", "Wrote my é q.txt");
    g_assert_cmpstr(scratch_text("my é q.txt"), ==, scratch_text("cli.txt"));
    tmux_answer("e samples/tree.png Enter", "it is the input file");
    tmux_answer("C-u no/such.json Enter", "No such file");
    tmux_answer("Escape", "canvas(32, 32)");
    tmux_finish("q", 0);
}

static int count_in_rows(const char *screen, int first, int last, char mark)
{
    int count = 0;
    for (int row = 0; *screen; row += *screen++ == '\n')
        count += *screen == mark && row >= first && row <= last;
    return count;
}

/* 256x256, with a block in the top left quarter and a speck near the bottom right corner. */
static void write_large_picture(void)
{
    enum { SIDE = 256 };
    g_autofree bool *ink = g_malloc0((size_t)SIDE * SIDE);
    for (int p = 0; p < SIDE * SIDE; p++)
        ink[p] = (p % SIDE < 128 && p / SIDE < 128) || p == 241 * SIDE + 201;
    g_autoptr(GBytes) png = repsel_picture_png(&(RepselPicture){SIDE, SIDE, 1, ink}, 1);
    scratch_write("large.png", png);
}

static void test_zoom_and_pan(void)
{
    write_large_picture();
    start("LC_ALL=C repsel-tui large.png -m cegis");
    const char *fitted = tmux_expect(" 1:8 ");
    assert_contains(fitted, "z zoom");
    assert_contains(fitted, "|################                |");
    assert_contains(fitted, "|                         .      |");

    assert_contains(tmux_answer("z z z", " 1:1 128,128 "), "|################                |");
    assert_contains(tmux_answer("'<'", " 1:1 122,128 "), "|######################          |");
    g_assert_cmpint(count_in_rows(tmux_answer("Down", " 1:1 122,132 "), 2, 17, '#'), ==, 22 * 6);
    tmux_answer("z", " 2:1 122,132 ");
    tmux_answer("Z Z Z Z Z Z", " 1:8 ");
    tmux_answer("z", " 1:4 128,128 ");
    tmux_answer("Escape", " 1:8 ");
    tmux_finish("q", 0);
}

static void test_zoom_follows_the_action(void)
{
    start("NO_COLOR=1 " TREE " -m cegis");
    tmux_answer("z z", " 4:1 16,16 ");
    /* The counterexample (3,3) takes four columns and two rows, in each of two panes. */
    tmux_answer("Right Right", "Added the counterexample (3,3)");
    g_assert_cmpint(count_in_rows(tmux_expect(" 4:1 4,4 "), 8, 9, '@'), >=, 2 * 4 * 2);
    tmux_finish("q", 0);
}

static void test_editor_lights_a_line(void)
{
    start("NO_COLOR=1 " TREE);
    tmux_answer("Enter", "There is no program yet");
    assert_contains(tmux_answer("End", "solved"), "Enter edit");
    const char *screen = tmux_answer("Enter", "Line 1 of 8");
    assert_contains(screen, "Fits the target");
    assert_contains(screen, "cost 5");
    int others = count_in_rows(screen, 2, 19, '*'); /* in the code */
    /* Two squares of side 5, which is three rows of cells. */
    screen = tmux_answer("Down Down Down Down", "Line 5 of 8");
    g_assert_cmpint(count_in_rows(screen, 2, 19, '*') - others, ==, 2 * 5 * 3);
    screen = tmux_answer("Home Down", "Line 2 of 8");
    g_assert_null(strstr(screen, "█"));

    tmux_answer("Down Down Down Right", "radius=3");
    tmux_answer("u", "Fits the target");
    tmux_answer("Escape", "solved");
    tmux_finish("q", 0);
}

static void test_extrapolate(void)
{
    start(TREE);
    tmux_answer("End", "solved");
    assert_contains(tmux_answer("i Down Right Right", "for i in range(4):"), "pixels off");
    tmux_answer("f", "canvas(50, 50)");
    tmux_answer("d d w", "y = 9 + 9*i");
    tmux_answer("u", "y = 9 + 10*i");
    tmux_answer("Escape", "not saved");
    tmux_answer("e Enter", "Wrote tree-edited.json");
    tmux_answer("e Down Enter", "Wrote tree-edited.txt");
    assert_contains(scratch_text("tree-edited.txt"), "range(4):\n  x = 7 + 12*i\n");
    tmux_answer("e Up Enter", "Wrote tree-edited.png");
    g_assert_cmpint(
        shell("repsel render tree-edited.json --scale 8 -o cli.png && cmp cli.png tree-edited.png")
            .code,
        ==, 0);
    tmux_answer("e Enter", "Replace it?");
    tmux_answer("n Escape", "wasd step");
    assert_contains(tmux_answer("r", "Fits the target"), "canvas(32, 32)");
    tmux_answer("Home a a a", "pixels off");
    tmux_answer("q q", "solved");
    tmux_finish("q", 0);
}

static void test_responsive_and_cancellable(void)
{
    g_autofree char *command = g_strdup_printf("repsel-tui %s", endless());
    start(command);
    assert_contains(tmux_answer("End", "step 1/1  solving"), "x cancel");
    const char *waiting = tmux_answer("Tab", "Most surprising");
    for (gint64 since = g_get_monotonic_time(); tmux_screen() == waiting && is_patient(since);)
        continue;
    g_assert_cmpstr(tmux_expect("solving"), !=, waiting); /* its clock ticks with no key */
    tmux_answer("Home", "step 0/");
    assert_contains(tmux_answer("x", "cancelled"), "r run again");
    tmux_answer("r", "step 0/");
    tmux_answer("End", "solving");
    tmux_finish("q", 0);
}

static void test_ordering(void)
{
    start("repsel-tui samples/planets.txt -m count");
    tmux_expect("all 40,320 orders");
    tmux_answer("Right", "20,160 survive");
    assert_contains(tmux_answer("c", "nn: 1 chosen"), "count: 1 chosen");
    tmux_answer("Right", "nn: 2 chosen");
    tmux_answer("c", "committee: ");
    tmux_answer("c", "hasse: 7 chosen");
    tmux_answer("Escape", "survivors");
    assert_contains(tmux_answer("t", "\n│ full "), "hasse ");
    tmux_answer("Space End", "proved representative");
    tmux_finish("q", 0);
}

static void test_dfa_and_proof(void)
{
    start("repsel-tui samples/multiples-of-3.csv -m cegis --minimize");
    tmux_answer("Right Right", "Added the counterexample");
    assert_contains(tmux_answer("End", "solved"), "proved representative among DFAs");
    tmux_answer("e m.dot Enter", "Wrote m.dot");
    assert_contains(scratch_text("m.dot"), "digraph");
    tmux_finish("q", 0);
}

static void test_no_program(void)
{
    start("repsel-tui samples/gallery-grid.png --space paper");
    tmux_answer("End", "no program in this space");
    tmux_finish("q", 1);
}

static void test_picture_on_standard_input(void)
{
    start("cat samples/notes.png | repsel-tui - --space paper -o piped.txt");
    tmux_answer("End", "solved");
    tmux_finish("q", 0);
    assert_contains(scratch_text("piped.txt"), "elbow(");
}

static void test_large_screen(void)
{
    tmux_start(200, 50, TREE);
    tmux_expect("step 0/");
    const char *screen = tmux_answer("End", "solved");
    const char *const parts[] = {"Target and chosen", "Candidate",         "Surprise",
                                 "canvas(32, 32)",    "Least probability", "The network sees"};
    for (size_t k = 0; k < G_N_ELEMENTS(parts); k++)
        assert_contains(screen, parts[k]);
    tmux_finish("q", 0);
}

static void test_terminals(void)
{
    static const struct {
        const char *environment, *has, *lacks;
    } cases[] = {
        {"TERM=xterm-256color", "\033[48;5;214m", "#"},
        {"TERM=screen", "\033[43m", ";5;"},
        /* The console mouse library, which ncurses would load, leaks. */
        {"TERM=linux NCURSES_GPM_TERMS=none", "\033[43m", "╭"},
        {"TERM=vt100", "*", "\033[43m"},
        {"NO_COLOR=1", "█", ";5;"},
        {"LC_ALL=C", "##", "▀"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autofree char *command = g_strconcat(cases[k].environment, " " TREE, NULL);
        start(command);
        tmux_answer("End", "solved");
        assert_contains(tmux_screen_in_colour(), cases[k].has);
        g_assert_null(strstr(tmux_screen_in_colour(), cases[k].lacks));
        tmux_finish("q", 0);
    }
    tmux_start(80, 24, "TERM=no-such " TREE);
    tmux_expect("unknown kind of terminal: no-such");
    tmux_expect_exit(2);
    tmux_stop();
}

static void test_resize(void)
{
    start(TREE);
    const char *before = tmux_answer("End", "solved");
    const int sizes[][2] = {{1, 1}, {2, 50}, {300, 2}, {40, 12}, {250, 70}};
    for (size_t k = 0; k < G_N_ELEMENTS(sizes); k++) {
        tmux("resize-window -x %d -y %d", sizes[k][0], sizes[k][1]);
        tmux_press("'?'");
        g_usleep(300 * G_TIME_SPAN_MILLISECOND); /* tmux passes on few resizes a second */
        tmux_press("Space");
    }
    tmux_expect("Least probability");
    tmux("resize-window -x 80 -y 24");
    g_assert_cmpstr(tmux_expect("least probability"), ==, before);
    tmux_finish("q", 0);
}

static void test_idle(void)
{
    start(TREE);
    tmux_answer("End", "solved");
    g_usleep(G_TIME_SPAN_SECOND / 2);
    const char *wakes = shell("grep ctxt /proc/%d/status", tmux_child()).out;
    g_usleep(G_TIME_SPAN_SECOND / 2);
    assert_contains(wakes, "voluntary");
    g_assert_cmpstr(shell("grep ctxt /proc/%d/status", tmux_child()).out, ==, wakes);
    tmux_finish("q", 0);
}

static void test_hostile_name(void)
{
    shell("cp samples/tree.png \"$(printf 'a\\033]2;hit\\007.png')\"");
    start("repsel-tui a*.png");
    tmux_expect("a?]2;hit?.png");
    g_assert_cmpstr(tmux("display-message -p '#{pane_title}'").out, !=, "hit\n");
    tmux_finish("q", 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/explorer/walk", test_walk);
    g_test_add_func("/explorer/play", test_play);
    g_test_add_func("/explorer/cegis", test_cegis);
    g_test_add_func("/explorer/export", test_export);
    g_test_add_func("/explorer/zoom and pan", test_zoom_and_pan);
    g_test_add_func("/explorer/zoom follows the action", test_zoom_follows_the_action);
    g_test_add_func("/explorer/editor lights a line", test_editor_lights_a_line);
    g_test_add_func("/explorer/extrapolate", test_extrapolate);
    g_test_add_func("/explorer/responsive and cancellable", test_responsive_and_cancellable);
    g_test_add_func("/explorer/ordering", test_ordering);
    g_test_add_func("/explorer/dfa and proof", test_dfa_and_proof);
    g_test_add_func("/explorer/no program", test_no_program);
    g_test_add_func("/explorer/picture on standard input", test_picture_on_standard_input);
    g_test_add_func("/explorer/large screen", test_large_screen);
    g_test_add_func("/explorer/terminals", test_terminals);
    g_test_add_func("/explorer/resize", test_resize);
    g_test_add_func("/explorer/idle", test_idle);
    g_test_add_func("/explorer/hostile name", test_hostile_name);
    return support_run();
}
