/* Drawing programs: the interpreter, their two printed forms, and the encoder against both the
 * interpreter and brute force. */
#include "drawing/enumerate.h"
#include "drawing/hints.h"
#include "drawing/print.h"
#include "drawing/synthesizer.h"
#include "random.h"
#include "support/support.h"

static const Drawing specimen = {
    .size = {9, 6},
    .origin = {1, 0},
    .loops = {{2, {5, 1}}, {1, {3, 3}}},
    .n_shapes = 3,
    .shapes = {{REPSEL_SQUARE, .from = {0, 0}, .radius = 1},
               {REPSEL_ELBOW, .from = {4, 4}, .to = {-3, 2}, .skip_first = {true, false}},
               {REPSEL_ELBOW, .from = {0, 3}, .to = {0, 3}, .skip_first = {false, true}}},
};

static void test_interpreter(void)
{
    g_autoptr(RepselTask) expected = task_from_art("###..###.\n"
                                                   "###..###.\n"
                                                   ".....###.\n"
                                                   "...#.....\n"
                                                   "...#.....\n"
                                                   "...######\n");
    g_autoptr(RepselPicture) drawn = picture_of(&specimen);
    g_assert_cmpmem(drawn->ink, picture_area(drawn), expected->outputs, expected->n_examples);
}

static void test_printing(void)
{
    g_autoptr(RepselDrawing) general = drawing_generalize(&specimen);
    g_autofree char *text = repsel_drawing_text(general);
    g_assert_cmpstr(text, ==,
                    "canvas(9, 6)\n"
                    "for i in range(2):\n"
                    "  x = 1 + 5*i\n"
                    "  y = i\n"
                    "  square(x, y, radius=1)\n"
                    "  if i > 0:\n"
                    "    elbow(x+4, y+4, x-3, y+2)\n");
    g_autoptr(cJSON) json = drawing_json(general);
    g_autofree char *printed = json_print(json);
    g_assert_cmpstr(
        g_strdelimit(printed, "\"", '\''), ==,
        "{'width':9,'height':6,'groups':[{'origin':[1,0],'i':{'count':2,'step':[5,1]},"
        "'j':{'count':1,'step':[3,3]},'shapes':[{'kind':'square','center':[0,0],'radius':1},"
        "{'kind':'elbow','from':[4,4],'to':[-3,2],'skip_first_i':true,'skip_first_j':false},"
        "{'kind':'elbow','from':[0,3],'to':[0,3],'skip_first_i':false,'skip_first_j':true}]}]}");
}

static bool within(const int point[AXES], int low, int high)
{
    return MIN(point[X], point[Y]) >= low && MAX(point[X], point[Y]) <= high;
}

static void assert_in_space(const Drawing *drawing, const Space *space)
{
    g_assert_true(within(drawing->origin, 0, space->max_origin));
    for (int l = 0; l < LOOPS; l++) {
        g_assert_true(drawing->loops[l].count >= 1 && drawing->loops[l].count <= space->max_count);
        g_assert_true(within(drawing->loops[l].step, 0, space->max_step));
    }
    int counts[2] = {};
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->n_shapes;
         shape++) {
        counts[shape->kind]++;
        g_assert_true(within(shape->from, -space->max_offset, space->max_offset));
        g_assert_true(within(shape->to, -space->max_offset, space->max_offset));
        if (shape->kind == REPSEL_SQUARE)
            g_assert_false(shape->skip_first[LOOP_I] || shape->skip_first[LOOP_J]);
    }
    g_assert_true(counts[REPSEL_SQUARE] <= space->squares && counts[REPSEL_ELBOW] <= space->elbows);
}

/* Whether some program fits the pixels. One that is found must really fit, and lie in the space. */
static bool synthesize(const RepselPicture *picture, const Space *space, const int *pixels,
                       int count, RepselOptions options)
{
    Synthesizer *synthesizer = drawing_synthesizer_new(picture, space, &options, NULL);
    for (int k = 0; k < count; k++)
        synthesizer->constrain(synthesizer, pixels[k]);
    g_autoptr(RepselDrawing) general = NULL;
    Answer answer = synthesizer->solve(synthesizer, &(Budget){}, (void **)&general, NULL);
    synthesizer->free(synthesizer);
    if (answer != ANSWER_FOUND) {
        g_assert_cmpint(answer, ==, ANSWER_NONE);
        return false;
    }
    const RepselGroup *group = general->groups;
    Drawing *program = &(Drawing){{picture->width, picture->height},
                                  {group->origin[X], group->origin[Y]},
                                  {group->loops[LOOP_I], group->loops[LOOP_J]},
                                  .n_shapes = group->n_shapes};
    for (int s = 0; s < group->n_shapes; s++)
        program->shapes[s] = group->shapes[s];
    g_autoptr(RepselPicture) drawn = picture_of(program);
    for (int k = 0; k < count; k++)
        g_assert_true(drawn->ink[pixels[k]] == picture->ink[pixels[k]]);
    assert_in_space(program, space);
    return true;
}

/* Every mix of solver and hints comes up, but mostly the quick ones. */
static RepselOptions options_for(int round)
{
    return (RepselOptions){.solver = round % 5 == 3 ? "z3" : "cadical", .no_hints = round % 8 >= 5};
}

static void test_random_programs_are_found(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int k = 0; k < 20; k++) {
        const Space *space = k ? &paper_space : &gallery_space;
        Drawing drawing = space_sample(space, random);
        assert_in_space(&drawing, space);
        g_autoptr(RepselPicture) picture = picture_of(&drawing);
        g_autofree int *pixels = random_permutation(random, picture_area(picture));
        g_assert_true(synthesize(picture, space, pixels, k % 4 == 1 ? 20 : 1024, options_for(k)));
    }
}

enum { TINY_WIDTH = 4, TINY_HEIGHT = 3, TINY_AREA = 12, TINY_PICTURES = 1 << TINY_AREA };

static void mark_drawable(const Drawing *drawing, void *drawable)
{
    bool ink[TINY_AREA];
    drawing_render(drawing, ink);
    int bits = 0;
    for (int p = 0; p < TINY_AREA; p++)
        bits |= ink[p] << p;
    ((bool *)drawable)[bits] = true;
}

/* Half the pictures are drawable ones, and the others a pixel away from one. */
static void test_against_brute_force(gconstpointer data)
{
    const Space *space = data;
    bool drawable[TINY_PICTURES] = {false};
    space_enumerate(space, TINY_WIDTH, TINY_HEIGHT, mark_drawable, drawable);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(RepselPicture) picture = picture_new(TINY_WIDTH, TINY_HEIGHT);
    g_autofree int *pixels = random_permutation(random, TINY_AREA);
    int refuted = 0;
    for (int k = 0; k < 120; k++) {
        int bits;
        while (!drawable[bits = random_between(random, 0, TINY_PICTURES - 1)])
            continue;
        bits ^= k % 2 << random_between(random, 0, TINY_AREA - 1);
        for (int p = 0; p < TINY_AREA; p++)
            picture->ink[p] = bits >> p & 1;
        g_assert_cmpint(synthesize(picture, space, pixels, TINY_AREA, options_for(k)), ==,
                        drawable[bits]);
        refuted += !drawable[bits];
    }
    g_assert_cmpint(refuted, >, 5);
}

static void test_hints_find_the_steps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int right = 0;
    for (int k = 0; k < 100; k++) {
        Drawing drawing = space_sample(&paper_space, random);
        g_autoptr(RepselPicture) picture = picture_of(&drawing);
        g_autoptr(GArray) guesses = hints_guess_loops(picture, &paper_space, 4);
        bool found = false;
        for (guint g = 0; g < 2 * guesses->len; g++) {
            for (guint l = 0; l < LOOPS; l++)
                memcpy(drawing.loops[l].step, hints_loops(guesses, g / 2)[l ^ g % 2].step,
                       sizeof drawing.loops[l].step);
            g_autoptr(RepselPicture) redrawn = picture_of(&drawing);
            found |= memcmp(redrawn->ink, picture->ink, picture_area(picture)) == 0;
        }
        right += found;
    }
    g_assert_cmpint(right, >=, 95);
}

int main(int argc, char **argv)
{
    static const Space one_elbow = {
        4,           .max_origin = 1, .max_step = 2, .max_count = 2, .max_offset = 1,
        .elbows = 1, .guesses = 2};
    static const Space two_dots = {
        4,           .max_origin = 1, .max_step = 2, .max_count = 3, .max_offset = 1, .squares = 2,
        .guesses = 4};
    static const Space square_and_elbow = {
        4,           .max_step = 1, .max_count = 2, .max_offset = 1, .squares = 1,
        .elbows = 1, .radius = 1,   .guesses = 1};
    support_init(&argc, &argv);
    g_test_add_func("/drawing/interpreter", test_interpreter);
    g_test_add_func("/drawing/printing", test_printing);
    g_test_add_func("/drawing/random programs are found", test_random_programs_are_found);
    g_test_add_data_func("/drawing/brute force/one elbow", &one_elbow, test_against_brute_force);
    g_test_add_data_func("/drawing/brute force/two dots", &two_dots, test_against_brute_force);
    g_test_add_data_func("/drawing/brute force/square and elbow", &square_and_elbow,
                         test_against_brute_force);
    g_test_add_func("/drawing/hints find the steps", test_hints_find_the_steps);
    return support_run();
}
