/* A solver call costs as much as thousands of renderings. So the solver only finds a way into the
 * programs that fit, and the draws are a random walk among them, one number at a time. */
#include "drawing/sampler.h"

#include "drawing/space.h"

enum { STEPS_PER_DRAW = 200 };

typedef struct {
    Sampler base;
    const RepselPicture *picture;
    const Space *space;
    Synthesizer *synthesizer;
    GArray *pixels; /* of ints */
    bool *canvas;
    Drawing walker;
    bool has_walker;
} DrawingSampler;

static bool fits(DrawingSampler *self, const Drawing *drawing)
{
    return drawing_fits(drawing, self->picture, (const int *)self->pixels->data,
                        (int)self->pixels->len, self->canvas);
}

static void constrain(Sampler *base, int pixel)
{
    DrawingSampler *self = (DrawingSampler *)base;
    self->synthesizer->constrain(self->synthesizer, pixel);
    g_array_append_val(self->pixels, pixel);
    self->has_walker = self->has_walker && fits(self, &self->walker);
}

static Answer place_walker(DrawingSampler *self, const Budget *budget, GError **error)
{
    void *program = NULL;
    Answer answer = self->synthesizer->solve(self->synthesizer, budget, &program, error);
    if (answer != ANSWER_FOUND)
        return answer;
    g_autoptr(RepselDrawing) found = program;
    self->walker = drawing_specialize(found);
    self->has_walker = true;
    return answer;
}

static Answer draw(Sampler *base, GRand *random, const Budget *budget, void **program,
                   GError **error)
{
    DrawingSampler *self = (DrawingSampler *)base;
    Answer answer = self->has_walker ? ANSWER_FOUND : place_walker(self, budget, error);
    if (answer != ANSWER_FOUND)
        return answer;
    for (int step = 0; step < STEPS_PER_DRAW; step++) {
        Drawing next = self->walker;
        space_mutate(self->space, &next, random);
        if (fits(self, &next))
            self->walker = next;
    }
    *program = drawing_generalize(&self->walker);
    return answer;
}

static void free_sampler(Sampler *base)
{
    DrawingSampler *self = (DrawingSampler *)base;
    self->synthesizer->free(self->synthesizer);
    g_array_unref(self->pixels);
    g_free(self->canvas);
    g_free(self);
}

Sampler *drawing_sampler_new(const RepselTask *task, const void *space,
                             const RepselOptions *options, GError **error)
{
    Synthesizer *synthesizer = task->domain->synthesizer_new(task, space, options, error);
    if (!synthesizer)
        return NULL;
    DrawingSampler *self = g_new(DrawingSampler, 1);
    *self = (DrawingSampler){.base = {constrain, draw, free_sampler},
                             .picture = task->data,
                             .space = space,
                             .synthesizer = synthesizer,
                             .pixels = g_array_new(FALSE, FALSE, sizeof(int)),
                             .canvas = g_new(bool, task->n_examples)};
    return &self->base;
}
