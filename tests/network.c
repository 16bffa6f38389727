/* The drawing network: gradients, local updates, training targets, training and its files. */
#include <math.h>

#include "drawing/enumerate.h"
#include "drawing/network.h"
#include "drawing/posterior.h"
#include "drawing/predictor.h"
#include "greedy.h"
#include "nn/safetensors.h"
#include "nn/vector.h"
#include "random.h"
#include "support/support.h"

static Weights *small_weights(GRand *random)
{
    Weights *weights = weights_new();
    network_declare(weights, (NetworkSize){2, (const int[]){5, 4, 3, 1, 0}}, random);
    for (size_t k = 0; k < weights->count; k++)
        weights->values[k] = (float)g_rand_double_range(random, -0.7, 0.7);
    return weights;
}

static RepselPicture *noise(int width, int height, GRand *random)
{
    RepselPicture *picture = picture_new(width, height);
    for (int p = 0; p < picture_area(picture); p++)
        picture->ink[p] = g_rand_boolean(random);
    return picture;
}

enum { KNOWN = 12, ASKED = 23 };

static double loss_of(const Weights *weights, const RepselPicture *picture, const int *pixels,
                      float *gradient)
{
    g_autoptr(Network) network = network_new(weights, picture, NULL);
    for (int k = 0; k < KNOWN; k++)
        network_observe(network, pixels[k]);
    const float *logits = network_forward(network, pixels + KNOWN, ASKED);
    float by_logit[ASKED];
    double loss = 0;
    for (int k = 0; k < ASKED; k++) {
        float target = picture->ink[pixels[KNOWN + k]];
        loss += cross_entropy(logits[k], target);
        by_logit[k] = sigmoid(logits[k]) - target;
    }
    if (gradient)
        network_backward(network, pixels + KNOWN, ASKED, by_logit, gradient);
    return loss;
}

static void test_gradient(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(Weights) weights = small_weights(random);
    g_autoptr(RepselPicture) picture = noise(7, 5, random);
    g_autofree int *pixels = random_permutation(random, KNOWN + ASKED);
    g_autofree float *gradient = g_new0(float, weights->count);
    loss_of(weights, picture, pixels, gradient);

    const float step = 2.5e-4F;
    size_t sizeable = 0;
    for (size_t k = 0; k < weights->count; k++) {
        float value = weights->values[k];
        weights->values[k] = value + step;
        double above = loss_of(weights, picture, pixels, NULL);
        weights->values[k] = value - step;
        double below = loss_of(weights, picture, pixels, NULL);
        weights->values[k] = value;
        g_assert_cmpfloat_with_epsilon(gradient[k], (above - below) / (2 * step), 3e-3);
        sizeable += fabsf(gradient[k]) > 0.02;
    }
    g_assert_cmpuint(sizeable, >, weights->count / 4);
}

/* Local updates and the tournament, against a whole new forward pass and a plain scan. */
static void test_greedy_matches_a_full_pass(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(Weights) weights = small_weights(random);
    g_autoptr(RepselPicture) picture = noise(23, 13, random);
    int area = picture_area(picture);
    g_autoptr(Greedy) greedy =
        greedy_new(drawing_predictor_new(picture, weights, NULL), picture->ink, area);
    g_autoptr(Network) whole = network_new(weights, picture, NULL);
    g_autofree int *left = random_permutation(random, area);
    for (int count = area; count > 0; count--) {
        const float *logits = network_forward(whole, left, count);
        float least = 1;
        int place = -1;
        for (int k = 0; k < count; k++) {
            float probability = sigmoid(picture->ink[left[k]] ? logits[k] : -logits[k]);
            g_assert_cmpfloat_with_epsilon(greedy_probability(greedy, left[k]), probability, 1e-5);
            least = MIN(least, probability);
            place = left[k] == greedy_next(greedy) ? k : place;
        }
        g_assert_cmpint(place, >=, 0);
        g_assert_cmpfloat_with_epsilon(greedy_least(greedy), least, 1e-5);
        place = count % 3 ? MAX(place, 0) : 0; /* as CEGIS does, sometimes take another */
        greedy_observe(greedy, left[place]);
        network_observe(whole, left[place]);
        left[place] = left[count - 1];
    }
    g_assert_cmpint(greedy_next(greedy), ==, -1);
}

typedef struct {
    int programs, inked[16];
    Drawing any;
} Census;

static void count_if_it_fits(const Drawing *drawing, void *data)
{
    Census *census = data;
    bool ink[16];
    drawing_render(drawing, ink);
    if (!ink[5] || ink[15])
        return;
    census->any = *drawing;
    census->programs++;
    for (int p = 0; p < 16; p++)
        census->inked[p] += ink[p];
}

static void test_posterior_against_brute_force(void)
{
    const Space space = {
        4, .max_origin = 1, .max_step = 1, .max_count = 2, .max_offset = 1, .elbows = 1};
    Census census = {};
    space_enumerate(&space, 4, 4, count_if_it_fits, &census);
    g_autoptr(RepselPicture) picture = picture_of(&census.any);
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    float p_ink[16];
    posterior_estimate(&space, &census.any, picture, (int[]){5, 15}, 2, 1000000, random, p_ink);
    for (int p = 0; p < 16; p++)
        g_assert_cmpfloat_with_epsilon(p_ink[p], (double)census.inked[p] / census.programs, 0.02);
}

static void test_weights_survive_a_file(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(Weights) weights = small_weights(random);
    weights_note(weights, "command", "say \"%s\"", "é");
    g_autoptr(GBytes) file = safetensors_write(weights);
    g_autoptr(Weights) again = safetensors_read(file, NULL);
    g_assert_cmpmem(again->values, again->count * sizeof(float), weights->values,
                    weights->count * sizeof(float));
    g_assert_cmpstr(weights_noted(again, "command"), ==, "say \"é\"");
    for (gsize size = 0; size < g_bytes_get_size(file); size += 7) {
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(file, 0, size);
        g_assert_null(safetensors_read(part, NULL));
    }
}

static void assert_refused(const char *header, float value, const char *cause)
{
    guint64 length = strlen(header);
    GString *file = g_string_new_len((char *)&length, sizeof length);
    g_strdelimit(g_string_append(file, header)->str + sizeof length, "'", '"');
    g_string_append_len(file, (char *)&value, sizeof value);
    g_autoptr(GBytes) content = g_string_free_to_bytes(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(Weights) weights = safetensors_read(content, &error);
    g_autoptr(RepselPicture) picture = picture_new(1, 1);
    g_autoptr(Network) network = weights ? network_new(weights, picture, &error) : NULL;
    g_assert_null(network);
    assert_contains(error ? error->message : NULL, cause);
}

static void test_bad_weights_are_refused(void)
{
    assert_refused("[]", 0, "not a safetensors file");
    assert_refused("{'a':{'dtype':'F16','shape':[2],'data_offsets':[0,4]}}", 0, "F32");
    assert_refused("{'a':{'dtype':'F32','shape':[-1],'data_offsets':[0,4]}}", 0, "bad shape");
    assert_refused("{'a':{'dtype':'F32','shape':[65536,65536],'data_offsets':[0,4]}}", 0,
                   "cut off");
    assert_refused("{'a':{'dtype':'F32','shape':[1],'data_offsets':[4,8]}}", 0, "cut off");
    assert_refused("{'a':{'dtype':'F32','shape':[1],'data_offsets':[0,4]}}", NAN, "not finite");
    assert_refused("{'a':{'dtype':'F32','shape':[1],'data_offsets':[0,4]}}", 0, "no tensor");
    assert_refused("{'window.weight':{'dtype':'F32','shape':[1],'data_offsets':[0,4]}}", 0,
                   "shape");
    assert_refused("{'__metadata__':{'version':'2'}}", 0, "newer repsel");
}

typedef struct {
    int first_step, last_step;
    double first_loss, last_loss;
    atomic_bool cancelled;
    int cancel_at;
} Reports;

static void note_progress(const RepselProgress *progress, void *data)
{
    Reports *reports = data;
    if (!reports->first_step) {
        reports->first_step = progress->step;
        reports->first_loss = progress->held_out_loss;
    }
    reports->last_step = progress->step;
    reports->last_loss = progress->held_out_loss;
    reports->cancelled = progress->step == reports->cancel_at;
}

static void test_training_learns_and_resumes(void)
{
    Reports before = {.cancel_at = 30}, after = {};
    RepselTraining training = {"paper", .steps = 60, .report = note_progress, .user_data = &before};
    g_autoptr(GBytes) half =
        repsel_train(&(RepselOptions){.cancelled = &before.cancelled}, &training, NULL);
    g_assert_cmpint(before.last_step, ==, 31);

    training = (RepselTraining){"paper", .report = note_progress, .user_data = &after};
    g_autoptr(GBytes) whole =
        repsel_train(&(RepselOptions){.model = scratch_write("half", half)}, &training, NULL);
    g_assert_false(g_bytes_equal(whole, half));
    g_assert_cmpint(after.first_step, ==, 33);
    g_assert_cmpint(after.last_step, ==, 60);
    g_assert_cmpfloat(after.last_loss, <, before.last_loss);
    g_assert_cmpfloat(before.last_loss, <, before.first_loss);
}

static void assert_listed(const char *file, const char *domain, const char *space)
{
    RepselOptions options = {.space = space};
    g_autoptr(Weights) weights =
        space_load_model(domain_find_space(domain_find(domain, NULL), &options, NULL), NULL, NULL);
    g_assert_cmpstr(weights_noted(weights, "step"), ==, weights_noted(weights, "steps"));
    g_autofree char *row =
        g_strdup_printf("| `%s.safetensors` | `%s` | %s |", file, weights_noted(weights, "command"),
                        weights_noted(weights, "seconds"));
    assert_contains(shell("cat \"$TOP/models/README.md\"").out, row);
}

static void test_built_in_models_say_how_they_were_made(void)
{
    assert_listed("drawing", "drawing", "paper");
    assert_listed("drawing-any", "drawing", "any");
    assert_listed("ordering", "ordering", NULL);
    assert_listed("dfa", "dfa", NULL);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/network/gradient", test_gradient);
    g_test_add_func("/network/greedy matches a full pass", test_greedy_matches_a_full_pass);
    g_test_add_func("/network/posterior against brute force", test_posterior_against_brute_force);
    g_test_add_func("/network/weights survive a file", test_weights_survive_a_file);
    g_test_add_func("/network/bad weights are refused", test_bad_weights_are_refused);
    g_test_add_func("/network/training learns and resumes", test_training_learns_and_resumes);
    g_test_add_func("/network/built-in models say how they were made",
                    test_built_in_models_say_how_they_were_made);
    return support_run();
}
