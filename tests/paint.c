/* Paint mode in a real terminal: keys and mouse reports in, pictures out. */
#include <signal.h>

#include "paint/paint_file.h"
#include "support/pointer.h"

static void start(const char *command)
{
    tmux_start(80, 24, command);
    tmux_expect("left paints");
}

/* The pixels are counted from the viewport's corner, at two columns and a row each. */
static void drag(int button, const int (*pixels)[2], int count)
{
    g_autofree int *cells = g_new(int, 2 * count);
    for (int k = 0; k < 2 * count; k++)
        cells[k] = 1 + (2 - k % 2) * pixels[k / 2][k % 2];
    pointer_drag(button, (const int (*)[2])cells, count);
}

static bool mouse_is_on(void)
{
    return g_str_equal(tmux("display-message -p '#{mouse_any_flag}'").out, "1\n");
}

static bool dragging_is_on(void)
{
    return g_str_equal(tmux("display-message -p '#{mouse_button_flag}'").out, "1\n");
}

/* The file, read with no options, has this much ink and these rows in its top left corner. */
static void assert_picture(const char *name, const char *art, int n_ink)
{
    g_autoptr(RepselTask) task = repsel_task_load(scratch(name), &(RepselOptions){}, NULL);
    g_assert_nonnull(task);
    const RepselPicture *picture = task->data;
    int width = (int)strcspn(art, "\n"), counted = 0;
    g_autofree char *found = g_strdup(art);
    for (int k = 0; art[k]; k++)
        if (art[k] != '\n')
            found[k] = picture->ink[k / (width + 1) * picture->width + k % (width + 1)] ? '#' : '.';
    for (int p = 0; p < picture_area(picture); p++)
        counted += picture->ink[p];
    g_assert_cmpstr(found, ==, art);
    g_assert_cmpint(counted, ==, n_ink);
}

static void test_keyboard(void)
{
    start("repsel-tui --paint");
    tmux_answer("Space l l p l l j p", "(4,1) ink");
    tmux_answer("Home j r l l l j j", "other corner");
    tmux_answer("Space l l / k k l l / f j j l Escape", "(8,4) blank");
    tmux_answer("s keys Enter", "Wrote keys.png.");
    assert_picture("keys.png",
                   "#.###....\n"
                   "....#....\n"
                   "####...#.\n"
                   "#..#..#..\n"
                   "####.#...\n",
                   18);
    tmux_answer("Home g x l l j j Space e j j e s erased Enter", "Wrote erased.png.");
    assert_picture("erased.png", "...##\n....#\n...#.\n#..#.\n##.#.\n", 12);

    tmux_answer("u u u u u u u", "nothing to undo");
    tmux_answer("U U s undone Enter", "Wrote undone.png.");
    assert_picture("undone.png", "#.###\n....#\n", 5);
    tmux_answer("Space U", "nothing to redo");
    tmux_finish("u q", 0);
}

static void test_mouse(gconstpointer kind)
{
    g_autofree char *command =
        g_strdup_printf("rm -f mouse.png; TERM=%s repsel-tui --paint", (const char *)kind);
    start(command);
    g_assert_true(dragging_is_on());
    drag(BUTTON_LEFT, (const int[][2]){{0, 0}, {6, 0}, {3, 3}}, 3);
    drag(BUTTON_RIGHT, (const int[][2]){{1, 0}, {2, 0}}, 2);
    drag(BUTTON_LEFT, (const int[][2]){{0, 2}}, 1);
    drag(BUTTON_LEFT, (const int[][2]){{9, 9}, {20, 12}, {9, 15}}, 3);
    tmux_answer("u r", "other corner");
    drag(BUTTON_LEFT, (const int[][2]){{7, 1}, {12, 12}, {9, 3}}, 3);
    drag(BUTTON_LEFT, (const int[][2]){{36, 3}}, 1); /* on the list of keys */
    tmux_answer("s mouse Enter", "Wrote mouse.png.");
    assert_picture("mouse.png",
                   "#..####...\n"
                   ".....#.###\n"
                   "#...#..#.#\n"
                   "...#...###\n",
                   17);
    drag(WHEEL_DOWN, (const int[][2]){{0, 0}}, 1);
    tmux_expect("(9,6) blank");
    drag(BUTTON_LEFT, (const int[][2]){{0, 0}}, 1);
    tmux_expect("(0,3) ink");
    tmux_answer("q y", "exit=0");
    g_assert_false(mouse_is_on());
    tmux_finish("", 0);
}

static void test_solve_again(void)
{
    tmux_start(80, 24, "repsel-tui samples/tree.png -o result.json");
    tmux_expect("step 0/");
    tmux_answer("c d", "Paint 32x32");
    tmux_answer("Escape", "d returns");
    tmux_answer("d l Escape d h l l", "(2,0) blank"); /* keys typed ahead cross over */
    tmux_answer("Home x End G Space g Home j l f l l l l j j j j Space Enter", "solved");
    assert_contains(tmux_answer("Home", "step 0/"), "32x32 pixels, 25 of them ink");
    tmux_answer("d u u Enter", "solved");
    assert_contains(tmux_answer("Home", "step 0/"), "151 of them ink");
    tmux_answer("d U U Enter", "solved");
    tmux_answer("q", "Quit without saving?");
    tmux_answer("s Enter", "exit=0");
    tmux_finish("", 0);
    assert_picture("tree-painting.png", ".......\n.#####.\n", 25);
    assert_contains(scratch_text("result.json"), "25 of them ink");
}

static void test_nothing_is_lost(void)
{
    shell("echo precious > old.png");
    start("TMPDIR=. repsel-tui --paint 4x3");
    tmux_answer("Space n", "Start anew without saving?");
    tmux_answer("s old Enter", "Replace it?");
    tmux_answer("n Escape", "Start anew without saving?");
    g_assert_cmpstr(scratch_text("old.png"), ==, "precious\n");
    tmux_answer("n s old Enter y", "Wrote old.png.");
    assert_picture("old.png", "#...\n....\n....\n", 1);
    tmux_answer("n f End j Space", "(3,1) ink");
    assert_contains(tmux_answer("C-c", "exit=130"), "the unsaved picture is in");
    g_assert_false(mouse_is_on());
    tmux_finish("", 130);
    shell("mv painting-*.png rescued.png");
    assert_picture("rescued.png", "####\n####\n....\n", 8);
}

static void test_mouse_is_given_back(void)
{
    start("repsel-tui --paint");
    int child = tmux_child();
    tmux_answer("C-z", "Stopped");
    g_assert_false(mouse_is_on());
    tmux_answer("'fg; finish' Enter", "left paints");
    g_assert_true(dragging_is_on());
    drag(BUTTON_LEFT, (const int[][2]){{0, 0}, {5, 2}}, 2);
    tmux_expect("(5,2) ink");
    kill(child, SIGUSR1);
    tmux_expect_exit(128 + SIGUSR1);
    g_assert_false(mouse_is_on());
    tmux_stop();
}

static void test_largest(void)
{
    start("repsel-tui --paint 1024x1024");
    tmux_answer("f End G Space", "(1023,1023) ink");
    drag(BUTTON_RIGHT, (const int[][2]){{0, 0}}, 1);
    tmux_expect("(992,1003) blank");
    drag(BUTTON_LEFT, (const int[][2]){{5, -1}}, 1); /* on the border */
    tmux_expect("(992,995) ink");
    tmux_answer("s large Enter", "Wrote large.png.");
    assert_picture("large.png", "#\n", 1024 * 1024 - 1);
    tmux_finish("q", 0);
}

static void test_reading_back(void)
{
    g_autoptr(RepselPicture) picture = picture_new(3, 2);
    for (int bits = 0; bits < 1 << 6; bits++) {
        for (int p = 0; p < 6; p++)
            picture->ink[p] = bits >> p & 1;
        g_autoptr(RepselTask) task = paint_file_task(picture, NULL);
        g_assert_cmpmem(task->outputs, 6, picture->ink, 6);
        g_autoptr(GBytes) png = repsel_picture_png(picture, 1);
        g_autoptr(RepselTask) plain = repsel_task_parse("saved", png, &(RepselOptions){}, NULL);
        g_assert_cmpint(memcmp(plain->outputs, picture->ink, 6) != 0, ==, bits == 63);
        g_assert_cmpint(*paint_file_caveat(picture) != '\0', ==, bits == 63);
    }
    g_autoptr(RepselPicture) even = picture_new(64, 64);
    assert_contains(paint_file_caveat(even), "--scale 1");
}

static void test_refusals(void)
{
    assert_contains(shell("repsel-tui --paint").err, "needs a terminal");
    tmux_start(120, 24,
               "repsel-tui --paint 1025x8; repsel-tui --paint -m none; repsel-tui --paint 9");
    const char *screen = tmux_expect("exit=2");
    assert_contains(screen, "not '1025x8'");
    assert_contains(screen, "'none'");
    assert_contains(screen, "not '9'");
    tmux_stop();
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/paint/keyboard", test_keyboard);
    g_test_add_data_func("/paint/mouse in tmux", "tmux-256color", test_mouse);
    g_test_add_data_func("/paint/mouse in xterm", "xterm-256color", test_mouse);
    g_test_add_func("/paint/solve again", test_solve_again);
    g_test_add_func("/paint/nothing is lost", test_nothing_is_lost);
    g_test_add_func("/paint/the mouse is given back", test_mouse_is_given_back);
    g_test_add_func("/paint/the largest picture", test_largest);
    g_test_add_func("/paint/reading back", test_reading_back);
    g_test_add_func("/paint/refusals", test_refusals);
    return support_run();
}
