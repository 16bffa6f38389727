/* The synthesizer of the space "any". The interpreter, which it does not use, is the judge. */
#include <string.h>

#include "drawing/any/assemble.h"
#include "drawing/any/cover.h"
#include "drawing/any/paper.h"
#include "drawing/any/runs.h"
#include "drawing/any/synthesizer.h"
#include "random.h"
#include "support/support.h"

static RepselPicture *render(const RepselDrawing *drawing)
{
    RepselPicture *picture = picture_new(drawing->size[X], drawing->size[Y]);
    repsel_drawing_render(drawing, picture->ink);
    return picture;
}

static RepselPicture *render_motifs(const RepselPicture *canvas, const GArray *motifs)
{
    g_autoptr(RepselDrawing) drawing = assemble_drawing(canvas, motifs);
    return render(drawing);
}

static void assert_draws(const RepselDrawing *drawing, const RepselPicture *picture)
{
    g_autoptr(RepselPicture) drawn = render(drawing);
    g_assert_cmpmem(drawn->ink, picture_area(drawn), picture->ink, picture_area(picture));
}

static RepselPicture *noise(int width, int height, double share, GRand *random)
{
    RepselPicture *picture = picture_new(width, height);
    for (int p = 0; p < picture_area(picture); p++)
        picture->ink[p] = g_rand_double(random) < share;
    return picture;
}

/* It is given every `stride`th pixel. */
static Synthesizer *synthesizer_for(RepselPicture *picture, int stride)
{
    RepselTask task = {.n_examples = picture_area(picture), .data = picture};
    Synthesizer *synthesizer = any_synthesizer_new(&task, &(RepselOptions){.seed = 1}, NULL);
    for (int p = 0; p < task.n_examples; p += stride)
        synthesizer->constrain(synthesizer, p);
    return synthesizer;
}

static RepselDrawing *candidate_of(Synthesizer *synthesizer, Budget budget)
{
    void *program = NULL;
    g_assert_cmpint(synthesizer->solve(synthesizer, &budget, &program, NULL), ==, ANSWER_FOUND);
    return program;
}

/* The program is checked to be exact. */
static RepselDrawing *solve_all(RepselPicture *picture, Budget budget)
{
    Synthesizer *synthesizer = synthesizer_for(picture, 1);
    RepselDrawing *drawing = candidate_of(synthesizer, budget);
    synthesizer->free(synthesizer);
    assert_draws(drawing, picture);
    return drawing;
}

static int cost_of(RepselPicture *picture)
{
    g_autoptr(RepselDrawing) drawing = solve_all(picture, (Budget){});
    return repsel_drawing_cost(drawing);
}

/* It may lie partly or wholly outside a canvas of about this side. */
static Motif random_motif(int side, GRand *random)
{
    Motif motif = {.shape.kind = random_between(random, REPSEL_ELBOW, REPSEL_DIAGONAL)};
    int length = random_between(random, 0, 6);
    for (int axis = 0; axis < AXES; axis++) {
        if (motif.shape.kind != REPSEL_DIAGONAL)
            length = random_between(random, 0, side / 2);
        motif.shape.from[axis] = random_between(random, -4, side);
        motif.shape.to[axis] = motif.shape.from[axis] + (g_rand_boolean(random) ? length : -length);
    }
    for (int l = 0; l < LOOPS; l++)
        motif.lattice.loops[l] =
            (Loop){random_between(random, 1, 3),
                   {random_between(random, -9, 9), random_between(random, 1, 2)}};
    motif.lattice = lattice_normalize(motif.lattice);
    for (int l = 0; l < LOOPS; l++)
        motif.shape.skip_first[l] = motif.lattice.loops[l].count > 2 && g_rand_boolean(random);
    return motif;
}

static void assert_in_step(const Cover *cover, const RepselPicture *picture)
{
    g_autoptr(GArray) motifs = cover_motifs(cover);
    g_autoptr(RepselDrawing) drawing = assemble_drawing(picture, motifs);
    g_autoptr(RepselPicture) drawn = render(drawing);
    g_assert_cmpint(cover_cost(cover), ==, repsel_drawing_cost(drawing));
    for (int p = 0; p < picture_area(picture); p++)
        g_assert_cmpint(
            bare_has(cover_bare(cover), (Point){{p % picture->width, p / picture->width}}), ==,
            picture->ink[p] && !drawn->ink[p]);
}

static void test_cover_bookkeeping(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(RepselPicture) solid = noise(70, 40, 1, random);
    g_autoptr(Ink) ink = ink_new(solid);
    Cover *cover = cover_new(ink);
    for (int round = 0; round < 60; round++) {
        int cost = cover_cost(cover);
        for (int k = 0; k < 3; k++) {
            Motif motif = random_motif(70, random);
            cover_add(cover, &motif);
            int id = random_between(random, 0, cover_ids(cover) - 1);
            if (k && cover_motif(cover, id))
                cover_remove(cover, id);
            assert_in_step(cover, solid);
        }
        if (round % 2 == 0) {
            cover_keep(cover);
            continue;
        }
        cover_undo(cover);
        g_assert_cmpint(cover_cost(cover), ==, cost);
        assert_in_step(cover, solid);
    }
    cover_free(cover);
}

/* Solid ink has no edges, so there the gain is a plain count. */
static void test_fit_and_gain(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(RepselPicture) solid = noise(140, 60, 1, random);
    g_autoptr(RepselPicture) holed = noise(140, 60, 0.995, random);
    g_autoptr(Ink) solid_ink = ink_new(solid);
    g_autoptr(Ink) holed_ink = ink_new(holed);
    Bare *bare = bare_new(solid_ink);
    for (int round = 0; round < 300; round++) {
        Motif motif = random_motif(140, random);
        g_autoptr(GArray) alone = g_array_new(FALSE, FALSE, sizeof motif);
        g_autoptr(RepselPicture) drawn = render_motifs(solid, g_array_append_val(alone, motif));
        int count = 0, spilled = 0;
        for (int p = 0; p < picture_area(drawn); p++) {
            count += drawn->ink[p];
            spilled += drawn->ink[p] && !holed->ink[p];
        }
        g_assert_cmpint(bare_gain(bare, &motif), ==, count);
        g_assert_cmpint(ink_holds(holed_ink, &motif), ==, !spilled);
    }
    bare_free(bare);
}

static void test_noise(void)
{
    static const int sizes[][AXES] = {{1, 1}, {1, 40}, {70, 1}, {5, 4}, {66, 30}};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (size_t k = 0; k < G_N_ELEMENTS(sizes); k++) {
        g_autoptr(RepselPicture) picture = noise(sizes[k][X], sizes[k][Y], 0.6, random);
        g_autoptr(GArray) runs = merged_runs(picture);
        g_assert_cmpint(cost_of(picture), <=, runs->len);
    }
    g_autoptr(RepselPicture) blank = noise(9, 9, 0, random);
    g_autoptr(RepselPicture) solid = noise(9, 9, 1, random);
    g_assert_cmpint(cost_of(blank), ==, 0);
    g_assert_cmpint(cost_of(solid), ==, 1);
}

/* Every kind of shape, a skip flag, a step to the left, and copies that the canvas clips. */
static RepselDrawing *scene(void)
{
    Shape tiles[] = {{REPSEL_FRAME, .from = {0, 0}, .to = {7, 5}},
                     {REPSEL_DIAGONAL, .from = {2, 11}, .to = {6, 7}},
                     {REPSEL_ELBOW, .from = {-4, 7}, .to = {-2, 10}, .skip_first = {false, true}}};
    Shape stairs = {REPSEL_SQUARE, .radius = 2};
    Shape bar = {REPSEL_RECT, .from = {2, 60}, .to = {20, 63}};
    RepselDrawing *drawing = repsel_drawing_new(90, 80);
    repsel_drawing_add(drawing, &(RepselGroup){{1, 1}, {{3, {0, 14}}, {7, {14, 0}}}, 3, tiles});
    repsel_drawing_add(drawing, &(RepselGroup){{89, 50}, {{6, {-8, 5}}, {.count = 1}}, 1, &stairs});
    repsel_drawing_add(drawing, &(RepselGroup){{0, 0}, {{.count = 1}, {.count = 1}}, 1, &bar});
    return drawing;
}

static RepselPicture *scene_picture(void)
{
    g_autoptr(RepselDrawing) drawing = scene();
    return render(drawing);
}

static void test_finds_loops(void)
{
    g_autoptr(RepselDrawing) truth = scene();
    g_autoptr(RepselPicture) picture = render(truth);
    g_autoptr(RepselDrawing) found = solve_all(picture, (Budget){});
    g_autoptr(RepselDrawing) again = solve_all(picture, (Budget){});
    g_assert_cmpint(repsel_drawing_cost(found), <=, repsel_drawing_cost(truth));
    g_autofree char *text = repsel_drawing_text(found), *repeated = repsel_drawing_text(again);
    g_assert_cmpstr(text, ==, repeated);
    assert_contains(text, "radius=2");
    assert_contains(text, "\nrect(2, 60, 20, 63)\n");
    g_assert_cmpint(found->groups[found->n_groups - 1].loops[LOOP_I].count, ==, 1);
}

static void test_paper_space(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 4; round++) {
        Drawing truth = space_sample(&paper_space, random);
        g_autoptr(RepselPicture) picture = picture_of(&truth);
        g_autoptr(RepselDrawing) general = drawing_generalize(&truth);
        g_assert_cmpint(cost_of(picture), <=, repsel_drawing_cost(general));

        g_autoptr(GArray) motifs = paper_motifs(picture, 7, 1, &(Budget){});
        g_assert_nonnull(motifs);
        g_autoptr(RepselDrawing) rescued = assemble_drawing(picture, motifs);
        assert_draws(rescued, picture);
        g_assert_cmpint(repsel_drawing_cost(rescued), <=, 6);
    }
}

static void test_subset(void)
{
    enum { STRIDE = 1009 };
    g_autoptr(RepselPicture) picture = scene_picture();
    Synthesizer *synthesizer = synthesizer_for(picture, STRIDE);
    g_autoptr(RepselDrawing) part = candidate_of(synthesizer, (Budget){.conflicts = 1});
    g_autoptr(RepselPicture) drawn = render(part);
    for (int p = 0; p < picture_area(picture); p++) {
        if (p % STRIDE == 0 || !picture->ink[p])
            g_assert_cmpint(drawn->ink[p], ==, picture->ink[p]);
        else if (!drawn->ink[p])
            synthesizer->constrain(synthesizer, p);
    }
    g_autoptr(RepselDrawing) whole = candidate_of(synthesizer, (Budget){});
    assert_draws(whole, picture);
    g_assert_cmpint(repsel_drawing_cost(part), <, repsel_drawing_cost(whole));
    synthesizer->free(synthesizer);
}

static void test_interruptions(void)
{
    g_autoptr(RepselPicture) picture = scene_picture();
    g_autoptr(GArray) runs = merged_runs(picture);
    g_autoptr(RepselDrawing) late = solve_all(picture, (Budget){.deadline = 1});
    g_assert_cmpint(repsel_drawing_cost(late), ==, runs->len);

    Synthesizer *synthesizer = synthesizer_for(picture, picture_area(picture));
    g_autoptr(RepselDrawing) settled = synthesizer->settle(synthesizer);
    assert_draws(settled, picture);
    atomic_bool cancelled = true;
    void *program = NULL;
    g_assert_cmpint(
        synthesizer->solve(synthesizer, &(Budget){.cancelled = &cancelled}, &program, NULL), ==,
        ANSWER_STOPPED);
    synthesizer->free(synthesizer);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/any/cover-bookkeeping", test_cover_bookkeeping);
    g_test_add_func("/any/fit-and-gain", test_fit_and_gain);
    g_test_add_func("/any/noise", test_noise);
    g_test_add_func("/any/finds-loops", test_finds_loops);
    g_test_add_func("/any/paper-space", test_paper_space);
    g_test_add_func("/any/subset", test_subset);
    g_test_add_func("/any/interruptions", test_interruptions);
    return support_run();
}
