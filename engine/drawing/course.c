/* What the drawing network learns from.
 *
 * Random subsets, which the paper trains on, look nothing like the ones that greedy selection
 * makes. So most of a batch shows subsets that the network itself has just picked. On those, the
 * true picture would be a treacherous target: the network would learn that whatever was not picked
 * is as it guessed, and settle on tiny subsets that tell it a lot and the solver little. The target
 * is instead the share of the programs fitting the subset that ink each pixel (posterior.h).
 *
 * In the space "any" no pixel implies another, and the search reads the whole picture for its
 * shapes. A small subset is then all that is wanted, and the true picture is the target. */
#include "drawing/course.h"

#include "drawing/network.h"
#include "drawing/picture.h"
#include "drawing/posterior.h"
#include "drawing/predictor.h"
#include "drawing/scenery.h"
#include "greedy.h"
#include "nn/vector.h"
#include "random.h"

enum {
    POOL = 64,          /* greedy selections that a pupil draws from */
    SUBSETS = 2,        /* in its share of a batch */
    ROUND = 8,          /* subsets, for which it renews one selection */
    GREEDY_SUBSETS = 5, /* in a round, on average; the others are random */
    PAPER_SUBSETS = 20 / PUPILS,
    HELD_OUT_TASKS = 500,
    PIXELS_A_PICK = 4, /* greedy selection stops at this density */
    POSTERIOR_MOVES = 1000,
};
static constexpr double confident = 0.97; /* further than selection goes, for the sake of stalls */
static constexpr double gallery_share = 0.2;
static constexpr double most_revealed = 0.5;

typedef struct {
    const Space *space; /* NULL in the space "any" */
    Drawing program;
    RepselPicture *picture;
    int *pixels; /* the order in which they are revealed */
    int n_pixels;
} Exercise;

typedef struct {
    const Weights *weights;
    GRand *random;
    Exercise pool[POOL];
    int n_made, n_studied;
} Pupil;

static Exercise new_exercise(GRand *random)
{
    const Space *space = g_rand_double(random) < gallery_share ? &gallery_space : &paper_space;
    Exercise exercise = {.space = space,
                         .program = space_sample(space, random),
                         .picture = picture_new(space->canvas, space->canvas)};
    drawing_render(&exercise.program, exercise.picture->ink);
    return exercise;
}

static Exercise new_scenery(GRand *random)
{
    return (Exercise){.picture = scenery_sample(0, random)};
}

static void clear_exercise(Exercise *exercise)
{
    g_clear_pointer(&exercise->picture, picture_free);
    g_clear_pointer(&exercise->pixels, g_free);
}

/* Replaces the oldest exercise in the pool with this one, revealed as greedy selection would. */
static void renew_pool(Pupil *pupil, Exercise exercise)
{
    const RepselPicture *picture = exercise.picture;
    g_autoptr(Greedy) greedy = greedy_new(drawing_predictor_new(picture, pupil->weights, NULL),
                                          picture->ink, picture_area(picture));
    int most = picture_area(picture) / PIXELS_A_PICK;
    exercise.pixels = g_new(int, most);
    while (exercise.n_pixels < most && greedy_least(greedy) < confident) {
        int pixel = exercise.pixels[exercise.n_pixels++] = greedy_next(greedy);
        greedy_observe(greedy, pixel);
    }
    Exercise *oldest = &pupil->pool[pupil->n_made++ % POOL];
    clear_exercise(oldest);
    *oldest = exercise;
}

/* The mean loss over the pixels outside the subset. Adds `weight` times its gradient, if asked. */
static double study(const Weights *weights, const Exercise *exercise, int n_known,
                    const float *target, float weight, float *gradient)
{
    int area = picture_area(exercise->picture), n_unknown = 0;
    g_autoptr(Network) network = network_new(weights, exercise->picture, NULL);
    g_autofree bool *known = g_new0(bool, area);
    for (int k = 0; k < n_known; k++) {
        network_observe(network, exercise->pixels[k]);
        known[exercise->pixels[k]] = true;
    }
    g_autofree int *unknown = g_new(int, area);
    for (int p = 0; p < area; p++)
        if (!known[p])
            unknown[n_unknown++] = p;

    const float *logits = network_forward(network, unknown, n_unknown);
    g_autofree float *by_logit = g_new(float, area);
    double loss = 0;
    for (int k = 0; k < n_unknown; k++) {
        loss += cross_entropy(logits[k], target[unknown[k]]);
        by_logit[k] = (sigmoid(logits[k]) - target[unknown[k]]) * weight / (float)n_unknown;
    }
    if (gradient)
        network_backward(network, unknown, n_unknown, by_logit, gradient);
    return loss / n_unknown;
}

static void take_as_target(const RepselPicture *picture, float *target)
{
    for (int p = 0; p < picture_area(picture); p++)
        target[p] = picture->ink[p];
}

static double study_greedy_subset(const Pupil *pupil, float weight, float *gradient)
{
    GRand *random = pupil->random;
    const Exercise *exercise =
        &pupil->pool[random_between(random, 0, MIN(pupil->n_made, POOL) - 1)];
    int n_known = random_between(random, 0, exercise->n_pixels);
    g_autofree float *target = g_new(float, picture_area(exercise->picture));
    if (exercise->space)
        posterior_estimate(exercise->space, &exercise->program, exercise->picture, exercise->pixels,
                           n_known, POSTERIOR_MOVES, random, target);
    else
        take_as_target(exercise->picture, target);
    return study(pupil->weights, exercise, n_known, target, weight, gradient);
}

/* A random subset gives nothing away, so here the true picture is a fair target. */
static double study_revealed(const Weights *weights, Exercise exercise, double most, GRand *random,
                             float weight, float *gradient)
{
    int area = picture_area(exercise.picture);
    exercise.pixels = random_permutation(random, area);
    g_autofree float *target = g_new(float, area);
    take_as_target(exercise.picture, target);
    int n_known = random_between(random, 0, (int)(most * area));
    double loss = study(weights, &exercise, n_known, target, weight, gradient);
    clear_exercise(&exercise);
    return loss;
}

static double study_random_subset(const Weights *weights, GRand *random, float weight,
                                  float *gradient)
{
    return study_revealed(weights, new_exercise(random), most_revealed, random, weight, gradient);
}

/* Selection is sparse in flat parts and dense along edges, so the subsets are of every density. */
static double study_scenery(const Weights *weights, GRand *random, float weight, float *gradient)
{
    Exercise exercise = new_scenery(random);
    return study_revealed(weights, exercise, g_rand_double(random), random, weight, gradient);
}

typedef double (*Study)(const Weights *weights, GRand *random, float weight, float *gradient);

static double study_many(const Pupil *pupil, Study one, int count, GRand *random, float *gradient)
{
    double loss = 0;
    for (int k = 0; k < count; k++)
        loss += one(pupil->weights, random, 1.0F / (float)count, gradient);
    return loss / count;
}

static double study_both_kinds(Pupil *pupil, Exercise (*invent)(GRand *random), Study random_subset,
                               float *gradient)
{
    const float weight = 1.0F / SUBSETS;
    double loss = 0;
    for (int k = 0; k < SUBSETS; k++) {
        if (pupil->n_studied++ % ROUND == 0)
            renew_pool(pupil, invent(pupil->random));
        loss += random_between(pupil->random, 1, ROUND) <= GREEDY_SUBSETS
                    ? study_greedy_subset(pupil, weight, gradient)
                    : random_subset(pupil->weights, pupil->random, weight, gradient);
    }
    return loss * weight;
}

static double share(void *self, float *gradient)
{
    return study_both_kinds(self, new_exercise, study_random_subset, gradient);
}

static double paper_share(void *self, float *gradient)
{
    const Pupil *pupil = self;
    return study_many(pupil, study_random_subset, PAPER_SUBSETS, pupil->random, gradient);
}

static double any_share(void *self, float *gradient)
{
    return study_both_kinds(self, new_scenery, study_scenery, gradient);
}

static double held_out_loss(void *self, GRand *random)
{
    return study_many(self, study_random_subset, HELD_OUT_TASKS, random, NULL);
}

static double any_held_out_loss(void *self, GRand *random)
{
    return study_many(self, study_scenery, HELD_OUT_TASKS, random, NULL);
}

static void declare(Weights *weights, GRand *random)
{
    network_declare(weights, (NetworkSize){.reach = 5, (const int[]){64, 32, 1, 0}}, random);
}

static void paper_declare(Weights *weights, GRand *random)
{
    network_declare(weights, (NetworkSize){.reach = 3, (const int[]){20, 1, 0}}, random);
}

/* Small, since a large picture keeps the first layer's sums for each of its pixels. */
static void any_declare(Weights *weights, GRand *random)
{
    network_declare(weights, (NetworkSize){.reach = 3, (const int[]){24, 16, 1, 0}}, random);
}

static void *begin(const void *, const Weights *weights, GRand *random, GError **error)
{
    g_autoptr(RepselPicture) picture = picture_new(1, 1);
    g_autoptr(Network) trial = network_new(weights, picture, error);
    if (!trial)
        return NULL;
    Pupil *pupil = g_new0(Pupil, 1);
    pupil->weights = weights;
    pupil->random = random;
    return pupil;
}

static void end(void *self)
{
    Pupil *pupil = self;
    for (int k = 0; k < POOL; k++)
        clear_exercise(&pupil->pool[k]);
    g_free(pupil);
}

const Course drawing_courses[] = {
    {"default", .steps = 40000, .rate = 0.004, declare, begin, share, held_out_loss, end, NULL},
    {"paper", .steps = 20000, .rate = 0.001, paper_declare, begin, paper_share, held_out_loss, end,
     NULL},
    {"any", .steps = 8000, .rate = 0.008, any_declare, begin, any_share, any_held_out_loss, end,
     NULL},
    {},
};
