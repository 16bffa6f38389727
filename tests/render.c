/* Views, with no terminal. */
#include "cells.h"
#include "frame.h"
#include "narration.h"
#include "support/support.h"
#include "text.h"

static const Display rich = {256, true}, poor = {0, false};

static char *screen_of(const RepselState *state, const GPtrArray *log, int width, int height,
                       Layer layer, Display display)
{
    g_autoptr(Scene) scene = scene_new(width, height);
    Layout layout = layout_for(width, height);
    if (!frame_offers(&layout, state->task, layer))
        layer = LAYER_PREDICTION;
    frame_draw(scene, &layout,
               &(Frame){state, log, layer, "paused", .scrolls = (Scroll[LAYERS]){}});
    g_autoptr(Cells) cells = cells_render(scene, display);
    return cells_text(cells);
}

static bool overlap(Box a, Box b)
{
    return MAX(a.x, b.x) < MIN(a.x + a.width, b.x + b.width) &&
           MAX(a.y, b.y) < MIN(a.y + a.height, b.y + b.height);
}

static void test_layouts_never_collide(void)
{
    enum { BOXES = sizeof(Layout) / sizeof(Box) };
    for (int size = 0; size < 320 * 100; size++) {
        int width = 1 + size % 320, height = 1 + size / 320;
        Layout layout = layout_for(width, height);
        Box boxes[BOXES];
        memcpy(boxes, &layout, sizeof layout);
        for (const Box *a = boxes; a < boxes + BOXES; a++) {
            g_assert_true(box_is_empty(*a) ||
                          (a->x + a->width <= width && a->y + a->height <= height));
            for (const Box *b = boxes; b < a; b++)
                g_assert_false(overlap(*a, *b));
        }
        if (width >= 80 && height >= 24)
            g_assert_false(box_is_empty(layout.target) || box_is_empty(layout.sidebar) ||
                           box_is_empty(layout.chart) || box_is_empty(layout.narration));
    }
}

/* At 80x24, each step's sentence is whole, and "solved" appears only at the end. */
static void check_steps(const char *sample, RepselOptions options)
{
    g_autoptr(RepselTask) task = task_from_sample(sample);
    options.predict = true;
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    g_autoptr(RepselState) state = repsel_state_new(task);
    for (guint step = 0; step < log->len; step++) {
        repsel_state_apply(state, log->pdata[step]);
        g_autofree char *screen = screen_of(state, log, 80, 24, step % LAYERS, rich);
        g_auto(GStrv) rows = g_strsplit(screen, "\n", -1);
        g_autofree char *shown = g_strjoin(" ", g_strstrip(rows[19]), g_strstrip(rows[20]), NULL);
        g_autofree char *sentence = narrate(state);
        g_assert_cmpstr(g_strstrip(shown), ==, sentence);
        g_assert_true((strstr(screen, "solved") != NULL) == (state->last->status == REPSEL_SOLVED));
    }
}

static void test_every_step_fits(void)
{
    check_steps("gallery-grid.png", (RepselOptions){.space = "gallery"});
    check_steps("gallery-grid.png", (RepselOptions){.space = "paper", .method = "full"});
    check_steps("tree.png", (RepselOptions){.space = "paper", .method = "cegis", .patience = 20});
    check_steps("tree.png", (RepselOptions){.method = "cegis", .certify = true});
    check_steps("tree.png", (RepselOptions){.method = "random"});
    check_steps("tiny-pair.png",
                (RepselOptions){.space = "tiny", .method = "count", .minimize = true});
    check_steps("planets.txt", (RepselOptions){.method = "count"});
    check_steps("planets.txt", (RepselOptions){.method = "hasse"});
    check_steps("planets.txt", (RepselOptions){.method = "random", .check = true});
    check_steps("multiples-of-3.csv", (RepselOptions){.method = "cegis", .minimize = true});
    check_steps("multiples-of-3.csv", (RepselOptions){.method = "h1"});
    check_steps("tree.png", (RepselOptions){.method = "h1", .timeout = 0.001});
}

static void test_any_size_any_display(void)
{
    g_autoptr(RepselTask) task = task_from_sample("tree.png");
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.threshold = 0.5});
    g_autoptr(RepselState) state = repsel_state_new(task);
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    for (int k = 0; k < 600; k++) {
        int width = g_rand_int_range(random, 1, k % 2 ? 12 : 260);
        int height = g_rand_int_range(random, 1, k % 3 ? 70 : 8);
        repsel_state_seek(state, (RepselEvent **)log->pdata, 1 + k % (int)log->len);
        g_autofree char *screen = screen_of(state, log, width, height, k % LAYERS, poor);
        g_assert_true(g_str_is_ascii(screen));
        g_assert_cmpint(strlen(screen), ==, (width + 1) * height);
    }
}

static void test_map_shows_the_picture(void)
{
    g_autoptr(RepselTask) task = task_from_art("#..#\n#.#.\n....\n.###\n");
    g_autoptr(GPtrArray) log =
        log_of_run(task, (RepselOptions){.method = "cegis", .select_only = true});
    g_autoptr(RepselState) state = state_after(task, log);
    g_autoptr(Scene) scene = scene_new(6, 4);
    view_draw_layer(scene, (Box){0, 0, 6, 4}, LAYER_TARGET, NULL, &(Scroll){}, state);
    g_autoptr(Cells) plain = cells_render(scene, (Display){0, true});
    g_autofree char *text = cells_text(plain);
    assert_contains(text, "│█ ▄▀│\n│ ▄▄▄│\n");

    g_autoptr(Cells) coloured = cells_render(scene, rich);
    Cell corner = coloured->cells[6 + 4];
    g_assert_cmpint(corner.character, ==, U'▀');
    g_assert_cmpint(corner.foreground, ==, tone_look(TONE_INK).colour_256);
    g_assert_cmpint(corner.background, ==, tone_look(TONE_BLANK).colour_256);
}

static void test_marks_differ_on_every_display(void)
{
    const Tone tones[] = {TONE_BLANK, TONE_INK,     TONE_CHOSEN_BLANK, TONE_CHOSEN_INK,
                          TONE_EXTRA, TONE_MISSING, TONE_FOCUS};
    for (size_t i = 0; i < G_N_ELEMENTS(tones); i++)
        for (size_t j = 0; j < i; j++) {
            ToneLook a = tone_look(tones[i]), b = tone_look(tones[j]);
            g_assert_true(a.colour_256 != b.colour_256 && a.colour_8 != b.colour_8);
            g_assert_true(a.mark != b.mark || a.filled != b.filled);
        }
}

static void test_text_stays_text(void)
{
    g_autoptr(Scene) scene = scene_new(10, 3);
    Pen pen = pen_in(scene, (Box){0, 0, 10, 3});
    pen_write(&pen, STYLE_PLAIN, "%s", "\033[2J\n\302\233e\314\201\377");
    pen_next_line(&pen);
    pen_write(&pen, STYLE_PLAIN, "%s", "日本語の名前です");
    g_autoptr(Cells) cells = cells_render(scene, rich);
    g_autofree char *text = cells_text(cells);
    g_assert_cmpstr(text, ==, "?[2J??é\357\277\275  \n日本語の… \n          \n");
}

static void assert_phrase(Phrase phrase, const char *text)
{
    g_assert_cmpstr(phrase.text, ==, text);
}

static void test_phrases(void)
{
    assert_phrase(phrase_percent(0.0004), "<1%");
    assert_phrase(phrase_percent(0.8999), "89%");
    assert_phrase(phrase_percent(0.95F), "95%");
    assert_phrase(phrase_percent(0.9999999), ">99%");
    assert_phrase(phrase_count(1, "pixel"), "1 pixel");
    assert_phrase(phrase_seconds(0.00042), "0.4 ms");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/render/layouts never collide", test_layouts_never_collide);
    g_test_add_func("/render/every step fits", test_every_step_fits);
    g_test_add_func("/render/any size, any display", test_any_size_any_display);
    g_test_add_func("/render/a map shows the picture", test_map_shows_the_picture);
    g_test_add_func("/render/marks differ on every display", test_marks_differ_on_every_display);
    g_test_add_func("/render/text stays text", test_text_stays_text);
    g_test_add_func("/render/phrases", test_phrases);
    return support_run();
}
