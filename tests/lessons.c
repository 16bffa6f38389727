/* Lessons in a real terminal. */
#include "cells.h"
#include "lesson/compose.h"
#include "shelf.h"
#include "support/pointer.h"
#include "support/tmux.h"

static Lesson *built_in(const char *path)
{
    g_autoptr(GBytes) content = shelf_read(path);
    return lesson_parse(path, content, NULL);
}

static void start(int width, int height, const char *path)
{
    g_autofree char *command = g_strdup_printf("repsel-tui \"$TOP/%s\"", path);
    tmux_start(width, height, command);
}

/* The words must come in order. Times, and the names of the runs that they rank, differ from one
 * process to the next, so `timed` lets any filled-in value pass. */
static void assert_shown(const char *screen, const Passage *passage, bool timed)
{
    g_autofree char *text = g_strdup(passage->text->str);
    for (guint k = 0; timed && text[k]; k++)
        text[k] = passage->styles->data[k] == STYLE_NUMBER ? ' ' : text[k];
    g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
    const char *rest = screen;
    for (char **word = words; *word && rest; word++)
        if ((rest = strstr(rest, *word)))
            rest += strlen(*word);
        else
            g_test_fail_printf("'%s' of \"%s\" is not on\n%s", *word, text, screen);
}

static bool tells_time(const Prose *prose)
{
    const char *const timings[] = {"seconds", "choosing", "fastest", "slowest", NULL};
    for (guint k = 0; k < prose->len; k++) {
        const Piece *piece = &g_array_index(prose, Piece, k);
        if (!piece->text && g_strv_contains(timings, piece->reference.name))
            return true;
    }
    return false;
}

static void try_answers(const Slide *slide, bool timed)
{
    for (int tried = 1; tried <= slide->n_answers; tried++) {
        int k = (slide->right + tried) % slide->n_answers; /* the right one last */
        g_autofree char *mark = g_strdup_printf("%s[%d]", k == slide->right ? "►" : "×", k + 1);
        tmux("send-keys %d", k + 1);
        const char *screen = tmux_expect(mark);
        assert_shown(screen, slide->question, timed);
        assert_shown(screen, slide->answers[k].text, timed);
        assert_shown(screen, slide->answers[k].feedback, timed);
    }
}

static void read_page(const Lesson *lesson, int index, const Slide *slide)
{
    const Page *page = lesson->pages->pdata[index];
    g_autofree char *progress = g_strdup_printf("  %d/%d\n", index + 1, lesson->n_pages);
    tmux_expect(progress);
    const char *screen = tmux_expect("x explore");
    assert_contains(screen, page->title);
    assert_contains(screen, lesson->title);
    assert_contains(screen, "q quit");
    assert_shown(screen, slide->text, tells_time(page->text));
    if (strstr(screen, "…") || !slide_fits(slide, slide_box(80, 24)))
        g_test_fail_printf("something is cut off on\n%s", screen);
    try_answers(slide, tells_time(page->text));
}

/* No size may crash it, and every step of an animation is whole at 80x24. */
static void draw_every_way(const Page *page, const Slide *slide)
{
    const int sizes[][2] = {{1, 1}, {7, 5}, {30, 12}, {60, 20}, {200, 60}, {80, 24}};
    const Moment *moment = &slide->moment;
    int last = moment->state ? moment->state->n_events - 1 : 0;
    int first = slide->narrated ? step_find(page->play, moment->name, moment->log, NULL) : last;
    for (int step = first; step <= last; step++) {
        if (moment->state)
            repsel_state_seek(moment->state, (RepselEvent **)moment->log->pdata, step + 1);
        for (size_t k = step == last ? 0 : G_N_ELEMENTS(sizes) - 1; k < G_N_ELEMENTS(sizes); k++) {
            g_autoptr(Scene) scene = scene_new(sizes[k][0], sizes[k][1]);
            slide_draw(scene, slide_box(scene->width, scene->height), slide, slide->n_answers - 1,
                       &(Scroll){});
            g_autoptr(Cells) cells = cells_render(scene, (Display){256, true});
            g_autofree char *text = cells_text(cells);
            if (scene->width >= 80 && strstr(text, "…"))
                g_test_fail_printf("something is cut off on\n%s", text);
        }
    }
}

static void test_walk(gconstpointer path)
{
    g_autoptr(Lesson) lesson = built_in(path);
    g_autoptr(Stage) stage = stage_new(lesson);
    start(80, 24, path);
    for (int k = 0; k < lesson->n_pages && !g_test_failed(); k++) {
        g_autoptr(GError) error = NULL;
        stage_await(stage, lesson->pages->pdata[k]);
        g_autoptr(Slide) slide = compose_slide(stage, lesson->pages->pdata[k], &error);
        g_assert_no_error(error);
        if (!slide)
            break;
        read_page(lesson, k, slide);
        draw_every_way(lesson->pages->pdata[k], slide);
        tmux_press("Right");
    }
    tmux_expect_exit(0);
    tmux_stop();
}

static void test_keys(void)
{
    start(80, 24, "lessons/06-hasse.lesson");
    pointer_click_on("[1] Yes");
    tmux_expect("Not quite. ");
    tmux_press("PageDown");
    g_assert_null(strstr(tmux_expect("Answer 2. "), "Right. "));
    tmux_answer("2", "Right. ");
    tmux_press("Space");
    tmux_expect("Cross out the shortcuts");
    tmux_expect("x explore");
    tmux_press("x");
    tmux_expect("step 1/3");
    tmux_press("Escape");
    tmux_expect("Cross out the shortcuts");
    tmux_press("End");
    tmux_expect("c challenge");
    tmux_press("c");
    tmux_expect("Challenge");
    tmux_press("Escape");
    tmux_expect("Your turn");
    tmux_press("Home");
    tmux_expect("Right. ");
    tmux_press("q");
    tmux_expect_exit(0);
    tmux_stop();
}

static void test_animation(void)
{
    start(80, 24, "lessons/07-dfa.lesson");
    tmux_expect("x explore");
    tmux_press("End Left Left");
    tmux_expect("Candidate 1:");
    tmux_expect("Candidate 2:");
    tmux_press("r");
    tmux_expect("Candidate 1:");
    tmux_stop();
}

static void test_small_screen(void)
{
    start(40, 8, "lessons/01-constraints.lesson");
    tmux_expect("The program on the right");
    tmux_expect("Esc leave  q quit");
    g_assert_null(strstr(tmux_screen(), "draws it."));
    tmux_press("-N 9 Down");
    tmux_expect("draws it.");
    tmux_stop();
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_auto(GStrv) paths = shelf_list("lessons");
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_strconcat("/", *path, NULL);
        g_test_add_data_func(name, *path, test_walk);
    }
    g_test_add_func("/lessons/keys, the mouse, the explorer and the challenge", test_keys);
    g_test_add_func("/lessons/animation", test_animation);
    g_test_add_func("/lessons/text scrolls on a small screen", test_small_screen);
    return support_run();
}
