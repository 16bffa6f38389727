/* Edits of drawing programs, and shrunk maps, with no terminal. */
#include "drawing/map_blend.h"
#include "editor/revision.h"
#include "support/support.h"

enum { SIDE = 24 };

static RepselDrawing *every_kind_of_shape(void)
{
    RepselShape shapes[] = {{REPSEL_SQUARE, .from = {2, 2}, .radius = 1},
                            {REPSEL_ELBOW, {0, 0}, {3, 4}, .skip_first = {true}},
                            {REPSEL_RECT, .from = {5, 1}, .to = {3, 2}},
                            {REPSEL_FRAME, .from = {0, 5}, .to = {4, 8}},
                            {REPSEL_DIAGONAL, .from = {3, 0}, .to = {1, 2}}};
    RepselDrawing *drawing = repsel_drawing_new(SIDE, SIDE);
    repsel_drawing_add(drawing, &(RepselGroup){{3, 3}, {{2, {9, 0}}, {2, {0, 9}}}, 5, shapes});
    return drawing;
}

static void edit_at_random(Revision *revision, GRand *random)
{
    revision_go_to(revision, g_rand_int_range(random, 0, (int)revision->preview.lines->len));
    const RepselCodeLine *line = revision_line(revision);
    Memento before = memento_take(revision->drawing, line);
    int kind = g_rand_int_range(random, 0, 5), by = g_rand_boolean(random) ? 1 : -1;
    if (kind == 4)
        edit_grow(revision->drawing, line, by);
    else
        (kind < 2 ? edit_move : edit_stretch)(revision->drawing, line, kind % 2, by);
    revision_commit(revision, &before);
}

/* The reader refuses a diagonal that is not at 45 degrees, a negative radius and an empty loop. */
static void test_edits_stay_programs_and_undo(void)
{
    bool blank[SIDE * SIDE] = {};
    RepselPicture target = {SIDE, SIDE, 1, blank};
    Revision *revision = revision_new(every_kind_of_shape(), &target);
    g_autofree char *original = repsel_drawing_json(revision->drawing);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_lines = revision->preview.lines->len;
    for (int k = 0; k < 1000; k++) {
        edit_at_random(revision, random);
        g_autofree char *json = repsel_drawing_json(revision->drawing);
        g_autoptr(RepselDrawing) read = repsel_drawing_parse(json, strlen(json), NULL);
        g_assert_nonnull(read);
        g_assert_cmpuint(revision->preview.lines->len, ==, n_lines);
    }
    g_assert_cmpuint(revision->history->len, >, 500);
    revision_undo(revision, G_MAXUINT);
    g_autofree char *undone = repsel_drawing_json(revision->drawing);
    g_assert_cmpstr(undone, ==, original);
    revision_free(revision);
}

static void test_marks_do_not_flood(void)
{
    enum { WIDTH = 256, SHRINK = 8, DOTS = WIDTH / SHRINK * WIDTH / SHRINK };
    g_autofree guint8 *tones = g_malloc((size_t)WIDTH * WIDTH);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int p = 0; p < WIDTH * WIDTH; p++) {
        bool ink = p < WIDTH * WIDTH / 2, chosen = g_rand_double(random) < 0.1;
        tones[p] =
            ink ? (chosen ? TONE_CHOSEN_INK : TONE_INK) : (chosen ? TONE_CHOSEN_BLANK : TONE_BLANK);
    }
    tones[0] = TONE_FOCUS;
    guint8 dots[DOTS];
    map_blend(tones, WIDTH, WIDTH, SHRINK, TONE_SHADE, dots);
    g_assert_cmpint(dots[0], ==, TONE_FOCUS);
    for (int k = 1; k < DOTS; k++)
        g_assert_cmpint(dots[k], ==, TONE_SHADE + (k < DOTS / 2 ? RAMP_LEVELS - 1 : 0));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/edit/edits stay programs, and undo", test_edits_stay_programs_and_undo);
    g_test_add_func("/edit/marks do not flood a shrunk map", test_marks_do_not_flood);
    return support_run();
}
