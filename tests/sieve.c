/* Proofs about drawings: the sieve, its set cover, and the checker that rests on both. */
#include "drawing/sieve.h"
#include "drawing/checker.h"
#include "drawing/cover.h"
#include "drawing/enumerate.h"
#include "random.h"
#include "support/support.h"

static void test_cover(void)
{
    enum { ELEMENTS = 9, COUNT = 6, ALL = (1 << ELEMENTS) - 1 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int covered = 0;
    for (int round = 0; round < 400; round++) {
        Mask a[COUNT], b[COUNT];
        for (int k = 0; k < 2 * COUNT; k++) {
            guint32 bits = g_rand_int(random);
            (k % 2 ? a : b)[k / 2] = bits & (bits >> 10 | bits >> 20) & ALL;
        }
        bool exists = false;
        for (int k = 0; k < COUNT * COUNT * COUNT; k++)
            exists |= (a[k % COUNT] | a[k / COUNT % COUNT] | b[k / COUNT / COUNT]) == ALL;
        g_assert_cmpint(cover_may_exist(ALL, (Pieces[]){{a, COUNT, 2}, {b, COUNT, 1}}), ==, exists);
        covered += exists;
    }
    g_assert_true(covered > 40 && covered < 360);
}

static Guess loops_of(const Drawing *drawing)
{
    Guess guess = {};
    for (int l = 0; l < LOOPS; l++) {
        Loop loop = drawing->loops[l];
        bool repeats = loop.count > 1 && (loop.step[X] || loop.step[Y]);
        guess.loops[l] = repeats ? loop : (Loop){.count = 1};
    }
    return guess;
}

static void test_true_loops_pass(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int n_narrowed = 0;
    for (int round = 0; round < 16; round++) {
        Drawing drawing = space_sample(&paper_space, random);
        g_autoptr(RepselPicture) picture = picture_of(&drawing);
        g_autofree bool *chosen = g_new(bool, picture_area(picture));
        for (int p = 0; p < picture_area(picture); p++)
            chosen[p] = g_rand_int_range(random, 0, 1 + round % 3) == 0;
        g_autoptr(GArray) few = sieve_loops(picture, &paper_space, chosen, G_MAXINT, &(Budget){});
        Guess truth = loops_of(&drawing);
        int matches = 0;
        for (guint k = 0; k < few->len; k++)
            matches += guesses_agree(&g_array_index(few, Guess, k), &truth);
        g_assert_cmpint(matches, ==, 1);
        n_narrowed += few->len <= 20;
    }
    g_assert_cmpint(n_narrowed, >=, 12);
}

enum { WIDTH = 4, HEIGHT = 3, AREA = WIDTH * HEIGHT, PICTURES = 1 << AREA };

static int bits_of(const bool *pixels)
{
    int bits = 0;
    for (int p = 0; p < AREA; p++)
        bits |= pixels[p] << p;
    return bits;
}

static void mark_drawable(const Drawing *drawing, void *drawable)
{
    bool ink[AREA];
    drawing_render(drawing, ink);
    ((bool *)drawable)[bits_of(ink)] = true;
}

/* Returns whether there is a witness, which is wrong somewhere among `suspects`. */
static bool assert_verdict(Checker *checker, const bool *drawable, int target, int chosen,
                           int suspect)
{
    int suspects = suspect == ANY_EXAMPLE ? PICTURES - 1 : 1 << suspect;
    bool exists = false;
    for (int wrong = 0; wrong < PICTURES; wrong++)
        exists |= drawable[target ^ wrong] && !(wrong & chosen) && wrong & suspects;
    g_autoptr(RepselDrawing) witness = NULL;
    g_assert_cmpint(checker->find_witness(checker, suspect, &(Budget){}, (void **)&witness, NULL),
                    ==, exists ? ANSWER_FOUND : ANSWER_NONE);
    if (witness) {
        bool ink[AREA];
        repsel_drawing_render(witness, ink);
        int wrong = bits_of(ink) ^ target;
        g_assert_true(drawable[bits_of(ink)] && !(wrong & chosen) && wrong & suspects);
    }
    return exists;
}

/* The subset grows to the whole picture, and then pixels come and go. */
static void test_checker(gconstpointer space)
{
    bool drawable[PICTURES] = {false};
    space_enumerate(space, WIDTH, HEIGHT, mark_drawable, drawable);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(RepselPicture) picture = picture_new(WIDTH, HEIGHT);
    int verdicts[2] = {};
    for (int round = 0; round < 16; round++) {
        int target, chosen = 0;
        while (!drawable[target = random_between(random, 0, PICTURES - 1)])
            continue;
        for (int p = 0; p < AREA; p++)
            picture->ink[p] = target >> p & 1;
        RepselOptions options = {.solver = round % 8 ? "cadical" : "z3",
                                 .no_hints = round % 3 == 0};
        Checker *checker = drawing_checker_new(picture, space, &options, NULL);
        g_autofree int *order = random_permutation(random, AREA);
        for (int k = 0; k < 2 * AREA; k++) {
            int pixel = k < AREA ? order[k] : random_between(random, 0, AREA - 1);
            chosen ^= 1 << pixel;
            bool is_chosen = chosen >> pixel & 1;
            checker->set(checker, pixel, is_chosen);
            verdicts[assert_verdict(checker, drawable, target, chosen,
                                    is_chosen ? ANY_EXAMPLE : pixel)]++;
        }
        checker->free(checker);
    }
    g_assert_cmpint(MIN(verdicts[false], verdicts[true]), >, 20);
}

int main(int argc, char **argv)
{
    static const Space two_elbows = {4,           .max_step = 1, .max_count = 2, .max_offset = 1,
                                     .elbows = 2, .guesses = 1};
    static const Space one_elbow = {
        4, .max_origin = 1, .max_step = 2, .max_count = 3, .max_offset = 1, .elbows = 1};
    static const Space two_dots = {
        4, .max_origin = 1, .max_step = 2, .max_count = 3, .max_offset = 1, .squares = 2};
    support_init(&argc, &argv);
    g_test_add_func("/sieve/cover against brute force", test_cover);
    g_test_add_func("/sieve/true loops pass", test_true_loops_pass);
    g_test_add_data_func("/sieve/checker/two elbows", &two_elbows, test_checker);
    g_test_add_data_func("/sieve/checker/one elbow", &one_elbow, test_checker);
    g_test_add_data_func("/sieve/checker/two dots", &two_dots, test_checker);
    return support_run();
}
