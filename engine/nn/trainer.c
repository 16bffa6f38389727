#include "nn/trainer.h"

#include <math.h>
#include <string.h>

#include "budget.h"
#include "file.h"
#include "nn/adam.h"
#include "nn/safetensors.h"
#include "nn/vector.h"
#include "parallel.h"
#include "random.h"

enum { REPORTS = 20, WARM_UP_STEPS = 100 };

typedef struct {
    void *state; /* the course's own */
    GRand *random;
    float *gradient;
    double loss;
} Pupil;

typedef struct {
    const Course *course;
    Pupil pupils[PUPILS];
    Weights *weights;
    RepselProgress progress;
    GTimer *timer;
    double earlier_seconds;
} Trainer;

/* A ramp while Adam's moments are still noise, then half a cosine down to zero. */
static double learning_rate(const Trainer *trainer, int steps_in_this_run)
{
    double done = (double)trainer->progress.step / trainer->progress.steps;
    return trainer->course->rate * MIN(1, (steps_in_this_run + 1.0) / WARM_UP_STEPS) *
           (1 + cos(G_PI * done)) / 2;
}

static double noted_number(const Weights *weights, const char *name)
{
    const char *text = weights_noted(weights, name);
    return text ? CLAMP(g_ascii_strtod(text, NULL), 0, G_MAXINT) : 0;
}

static void take_stock(Trainer *trainer)
{
    RepselProgress *progress = &trainer->progress;
    g_autoptr(GRand) random = random_new(0, STREAM_HELD_OUT);
    progress->held_out_loss = trainer->course->held_out_loss(trainer->pupils->state, random);
    progress->seconds = trainer->earlier_seconds + g_timer_elapsed(trainer->timer, NULL);
    weights_note(trainer->weights, "step", "%d", progress->step);
    weights_note(trainer->weights, "steps", "%d", progress->steps);
    weights_note(trainer->weights, "seconds", "%.0f", progress->seconds);
    weights_note(trainer->weights, "held_out_loss", "%.5f", progress->held_out_loss);
    g_clear_pointer(&progress->weights, g_bytes_unref);
    progress->weights = safetensors_write(trainer->weights);
}

static void teach(int index, void *data)
{
    Trainer *trainer = data;
    Pupil *pupil = &trainer->pupils[index];
    memset(pupil->gradient, 0, trainer->weights->count * sizeof(float));
    pupil->loss = trainer->course->study(pupil->state, pupil->gradient);
}

/* Leaves the sum of the gradients with the first pupil; Adam is indifferent to their scale. */
static double study_batch(Trainer *trainer, int jobs)
{
    for_each_in_parallel(PUPILS, jobs, teach, trainer);
    double loss = trainer->pupils->loss;
    for (const Pupil *pupil = trainer->pupils + 1; pupil < trainer->pupils + PUPILS; pupil++) {
        vector_add(trainer->pupils->gradient, pupil->gradient, trainer->weights->count);
        loss += pupil->loss;
    }
    return loss / PUPILS;
}

static void descend(Trainer *trainer, const RepselTraining *training, const Budget *budget)
{
    Weights *weights = trainer->weights;
    RepselProgress *progress = &trainer->progress;
    g_autoptr(Adam) adam = adam_new(weights->count);
    int first = progress->step, interval = MAX(progress->steps / REPORTS, 1), batches = 0;
    double loss = 0;
    for (bool last = false; !last;) {
        loss += study_batch(trainer, training->jobs);
        batches++;
        adam_step(adam, weights->values, trainer->pupils->gradient,
                  learning_rate(trainer, progress->step - first));
        last = ++progress->step >= progress->steps || budget_must_stop(budget);
        if (last || progress->step % interval == 0) {
            progress->loss = loss / batches;
            loss = batches = 0;
            take_stock(trainer);
            if (training->report)
                training->report(progress, training->user_data);
        }
    }
}

/* A resumed training must not see the same batches again, so its step goes into the seed. */
static bool enrol(Trainer *trainer, guint64 seed, GError **error)
{
    const Course *course = trainer->course;
    g_autoptr(GRand) seeds =
        random_new(seed ^ (guint64)trainer->progress.step << 32, STREAM_TRAINING);
    for (Pupil *pupil = trainer->pupils; pupil < trainer->pupils + PUPILS; pupil++) {
        pupil->random = random_new(g_rand_int(seeds), STREAM_TRAINING);
        pupil->gradient = g_new(float, trainer->weights->count);
        pupil->state = course->begin(course->material, trainer->weights, pupil->random, error);
        if (!pupil->state)
            return false;
    }
    return true;
}

static void dismiss(Trainer *trainer)
{
    for (Pupil *pupil = trainer->pupils; pupil < trainer->pupils + PUPILS; pupil++) {
        g_clear_pointer(&pupil->state, trainer->course->end);
        g_clear_pointer(&pupil->random, g_rand_free);
        g_free(pupil->gradient);
    }
}

static GBytes *train(const Course *course, Weights *weights, const RepselOptions *options,
                     const RepselTraining *training, GError **error)
{
    g_autoptr(GTimer) timer = g_timer_new();
    Trainer trainer = {course, .weights = weights, .timer = timer, .progress.steps = course->steps};
    int step = (int)noted_number(weights, "step"), steps = (int)noted_number(weights, "steps");
    if (step < steps) {
        trainer.progress = (RepselProgress){.step = step, .steps = steps};
        trainer.earlier_seconds = noted_number(weights, "seconds");
    }
    if (training->steps > 0)
        trainer.progress.steps = training->steps;

    if (enrol(&trainer, options->seed, error)) {
        weights_note(weights, "seed", "%" G_GUINT64_FORMAT, options->seed);
        if (training->command)
            weights_note(weights, "command", "%s", training->command);
        descend(&trainer, training, &(Budget){.cancelled = options->cancelled});
    }
    dismiss(&trainer);
    return trainer.progress.weights;
}

static Weights *untrained_weights(const Course *course, const char *domain, guint64 seed)
{
    Weights *weights = weights_new();
    g_autoptr(GRand) random = random_new(seed, STREAM_WEIGHTS);
    course->declare(weights, random);
    weights_note(weights, "domain", "%s", domain);
    return weights;
}

GBytes *trainer_start(const Course *course, const char *domain, const RepselOptions *options,
                      const RepselTraining *training, GError **error)
{
    g_autoptr(GBytes) content = options->model ? file_read(options->model, error) : NULL;
    g_autoptr(Weights) weights = content ? safetensors_read(content, error)
                                 : options->model
                                     ? NULL
                                     : untrained_weights(course, domain, options->seed);
    GBytes *trained = weights ? train(course, weights, options, training, error) : NULL;
    if (!trained && options->model)
        file_blame(options->model, error);
    return trained;
}
