/* Finds a drawing for a subset of the pixels. With hints, it assumes the likeliest loop steps, and
 * moves on to the next guess when those prove impossible. After the last it assumes nothing, so
 * hints change which program is found and how soon, but never whether one is. */
#include "drawing/synthesizer.h"

#include "drawing/encoding.h"
#include "drawing/hints.h"
#include "drawing/tidy.h"

enum { MOST_GUESSES = 16 };

typedef struct {
    Synthesizer base;
    const RepselPicture *picture;
    const Space *space;
    Solver *solver;
    Encoding *encoding;
    GArray *pixels;
    GArray *guesses; /* NULL without hints */
    guint n_tried;
    Lit assumption; /* LIT_TRUE once the guesses are used up */
} DrawingSynthesizer;

static void take_next_guess(DrawingSynthesizer *self)
{
    self->assumption = LIT_TRUE;
    if (self->guesses && self->n_tried < self->guesses->len) {
        const Guess *guess = &g_array_index(self->guesses, Guess, self->n_tried++);
        self->assumption = encoding_fix_steps(self->encoding, guess->step);
    }
}

static void constrain(Synthesizer *base, int pixel)
{
    DrawingSynthesizer *self = (DrawingSynthesizer *)base;
    const RepselPicture *picture = self->picture;
    encoding_require_pixel(self->encoding, pixel % picture->width, pixel / picture->width,
                           picture->ink[pixel]);
    g_array_append_val(self->pixels, pixel);
}

static Answer solve(Synthesizer *base, const Budget *budget, void **program, GError **error)
{
    DrawingSynthesizer *self = (DrawingSynthesizer *)base;
    Answer answer;
    while ((answer = solver_solve(self->solver, &self->assumption, 1, budget, error)) ==
               ANSWER_NONE &&
           self->assumption != LIT_TRUE)
        take_next_guess(self);
    if (answer == ANSWER_FOUND) {
        Drawing drawing = encoding_decode(self->encoding);
        drawing_tidy(&drawing, self->space, self->picture, (int *)self->pixels->data,
                     (int)self->pixels->len);
        *program = drawing_generalize(&drawing);
    }
    return answer;
}

static void free_synthesizer(Synthesizer *base)
{
    DrawingSynthesizer *self = (DrawingSynthesizer *)base;
    encoding_free(self->encoding);
    solver_free(self->solver);
    g_array_unref(self->pixels);
    g_clear_pointer(&self->guesses, g_array_unref);
    g_free(self);
}

Synthesizer *drawing_synthesizer_new(const RepselPicture *picture, const Space *space,
                                     const RepselOptions *options, GError **error)
{
    Solver *solver = solver_new(options->solver, (guint32)options->seed, error);
    if (!solver)
        return NULL;
    DrawingSynthesizer *self = g_new(DrawingSynthesizer, 1);
    *self = (DrawingSynthesizer){
        .base = {constrain, solve, free_synthesizer, NULL},
        .picture = picture,
        .space = space,
        .solver = solver,
        .encoding = encoding_new(solver, space, picture->width, picture->height),
        .pixels = g_array_new(FALSE, FALSE, sizeof(int)),
        .guesses = options->no_hints ? NULL : hints_guess_steps(picture, space, MOST_GUESSES),
    };
    take_next_guess(self);
    return &self->base;
}
