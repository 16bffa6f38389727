/* The opening menu and the mouse, in a real terminal. */
#include "menu/catalog.h"
#include "request.h"
#include "session.h"
#include "shelf.h"
#include "support/pointer.h"

/* From a folder that holds none of the built-in files. */
static void start(int width, int height, const char *options)
{
    g_autofree char *command = g_strconcat("mkdir -p own; env -C own repsel-tui ", options, NULL);
    tmux_start(width, height, command);
}

static void test_every_entry_opens(void)
{
    g_autoptr(GArray) entries = catalog_new();
    int by_section[SECTIONS] = {};
    for (guint k = 0; k < entries->len; k++) {
        const MenuEntry *entry = &g_array_index(entries, MenuEntry, k);
        by_section[entry->section]++;
        if (!entry->command)
            continue;
        g_autofree char *line = g_strconcat("repsel-tui ", entry->command, NULL);
        g_auto(GStrv) words = g_strsplit(line, " ", -1);
        g_autoptr(GError) error = NULL;
        Request *request = request_parse(words, &error);
        g_autoptr(Session) session = request ? session_new(request, &error) : NULL;
        g_assert_no_error(error);
        g_assert_nonnull(session);
    }
    g_auto(GStrv) lessons = shelf_list("lessons");
    g_assert_cmpint(by_section[SECTION_LESSONS], ==, g_strv_length(lessons));
    g_assert_cmpint(by_section[SECTION_CHALLENGES], >=, 3);
}

static void test_nothing_is_cut_off(void)
{
    g_autoptr(GArray) entries = catalog_new();
    start(80, 24, "");
    for (guint k = 0; k < entries->len; k++) {
        const MenuEntry *entry = &g_array_index(entries, MenuEntry, k);
        g_autofree char *command = g_strconcat("$ repsel-tui ", entry->command, "\n", NULL);
        const char *screen = tmux_expect(entry->command ? command : "a recorded run or a lesson");
        assert_contains(screen, entry->title);
        g_assert_null(strstr(screen, "…"));
        tmux_press("Down");
    }
    tmux_finish("q", 0);
}

static void test_there_and_back(void)
{
    start(80, 24, "--seed 7");
    tmux_expect("Samples to explore");
    assert_contains(tmux_answer("Right Enter", "step 0/"), "crossroads.png");
    tmux_answer("End", "solved");
    tmux_answer("Escape", "Samples to explore");
    pointer_click_on("The planets");
    tmux_expect("planets.txt  count");
    pointer_click_on("Esc back");
    pointer_click_on("Paint a picture");
    tmux_answer("Space Escape", "Leave without saving?");
    tmux_answer("y", "Samples to explore");
    tmux_answer("1", " 1/");
    tmux_answer("End Escape", " done ");
    tmux_finish("q", 0);
}

static void test_open_a_file(void)
{
    shell("mkdir -p 'own/my data' && cd 'own/my data' && echo 'tea < cake' > -Menü.txt &&"
          "echo '\\001' > bad.bin");
    start(80, 24, "");
    tmux_expect("Samples to explore");
    tmux_answer("o", "my data/");
    tmux_answer("D a t a Enter", "Path: my data/");
    tmux_answer("b a Enter", "my data/bad.bin: not a PNG");
    tmux_answer("C-u m y Tab Up Enter", "Path:  ");
    pointer_click_on("my data/");
    pointer_click_on("-Menü.txt");
    tmux_answer("End", "tea < cake");
    tmux_answer("Escape", "Samples to explore");
    tmux_finish("q", 0);
}

static void test_without_a_screen(void)
{
    assert_contains(shell("repsel-tui").out, "    repsel-tui samples/crossroads.png\n");
    Outcome outcome = shell("repsel-tui -o result.json");
    g_assert_cmpint(outcome.code, ==, 2);
    assert_contains(outcome.err, "name the file");
    /* A user's own file comes before the built-in one. */
    outcome = shell("mkdir -p other/samples && cd other && repsel solve samples/planets.txt &&"
                    "echo 'x < y' > samples/planets.txt && repsel solve samples/planets.txt");
    assert_contains(outcome.out, "8 items");
    assert_contains(outcome.out, "2 items");
}

static void test_timeline(void)
{
    enum { ROW = 22 };
    start(80, 24, "samples/planets.txt --method count");
    tmux_expect("step 0/");
    tmux_answer("End", "solved");
    pointer_click(BUTTON_LEFT, 1, ROW);
    tmux_expect("step 0/");
    pointer_click(WHEEL_DOWN, 30, ROW);
    tmux_expect("step 1/");
    pointer_drag(BUTTON_LEFT, (const int[][2]){{10, ROW}, {40, ROW}, {78, ROW}}, 3);
    tmux_expect("solved");
    pointer_click_on("? help");
    tmux_expect("any key closes it");
    pointer_click(BUTTON_LEFT, 40, 10);
    pointer_click_on("e export");
    pointer_click_on("Program as text");
    pointer_click_on("Enter write");
    tmux_expect("Wrote planets-program.txt");
    assert_contains(scratch_text("own/planets-program.txt"), "Mercury");

    /* The footer still shows under the dialog, but a click there must not type into the name. */
    tmux_answer("e", "Enter write");
    pointer_click_on("q quit");
    pointer_click_on("Program as text");
    pointer_click_on("Enter write");
    pointer_click_on("y yes");
    tmux_expect("Wrote planets-program.txt");
    tmux_finish("q", 0);
}

static void test_mouse_in_editor_and_paint(void)
{
    tmux_start(80, 24, "repsel-tui \"$TOP/samples/tiny-pair.png\"");
    tmux_expect("End result");
    tmux_answer("End", "solved");
    pointer_click_on("Enter edit");
    pointer_click_on("e save");
    pointer_click_on("Program as text");
    pointer_click_on("Enter write");
    tmux_expect("Wrote tiny-pair-edited.txt");
    pointer_click_on("Esc back");
    pointer_click_on("d paint");
    tmux_expect("eraser");
    tmux_press("Space q");
    pointer_click_on("y yes");
    tmux_expect_exit(0);
    tmux_stop();
}

static void test_footers(void)
{
    tmux_start(80, 24, "repsel-tui");
    tmux_expect("1-9,0 lesson");
    pointer_click_on("Make pancakes");
    tmux_expect("h hint  c compare  Esc back  ? help  q quit");
    tmux_finish("q", 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/menu/every entry opens", test_every_entry_opens);
    g_test_add_func("/menu/nothing is cut off", test_nothing_is_cut_off);
    g_test_add_func("/menu/there and back", test_there_and_back);
    g_test_add_func("/menu/open a file", test_open_a_file);
    g_test_add_func("/menu/without a screen", test_without_a_screen);
    g_test_add_func("/mouse/timeline and buttons", test_timeline);
    g_test_add_func("/menu/the mouse in the editor and in paint", test_mouse_in_editor_and_paint);
    g_test_add_func("/menu/footers", test_footers);
    return support_run();
}
