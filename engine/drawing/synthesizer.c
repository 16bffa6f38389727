/* Finds a drawing for a subset of the pixels. With hints, it searches the programs that have the
 * likeliest loops, and moves on to the next guess when none of those fits. A guess that is
 * nearly right can take very long to refute, so one that drags on must let others have a turn. The
 * last guess is any loops at all: hints change which program is found and how soon, but never
 * whether one is. */
#include "drawing/synthesizer.h"

#include <math.h>

#include "drawing/encoding.h"
#include "drawing/hints.h"
#include "drawing/tidy.h"

enum { FIRST_TURN = 2000, MOST_DOUBLINGS = 20 }; /* in conflicts */

typedef struct {
    Synthesizer base;
    const RepselPicture *picture;
    const Space *space;
    Solver *solver;
    Encoding *encoding; /* of the current guess */
    GArray *pixels;
    GArray *guesses; /* but for the last */
    double *turns;   /* by guess: how many it has had; infinite once it is refuted */
    guint current;
} DrawingSynthesizer;

static void encode(DrawingSynthesizer *self)
{
    self->encoding = encoding_new(self->solver, self->space, self->picture,
                                  hints_loops(self->guesses, self->current));
    for (guint k = 0; k < self->pixels->len; k++)
        encoding_require_right(self->encoding, LIT_TRUE, g_array_index(self->pixels, int, k));
}

/* A guess's turns double in length, and it gets work in inverse proportion to its rank. */
static void pass_turn(DrawingSynthesizer *self)
{
    guint next = 0;
    for (guint k = 1; k <= self->guesses->len; k++)
        if ((k + 1) * exp2(self->turns[k]) <= (next + 1) * exp2(self->turns[next]))
            next = k;
    if (next == self->current)
        return;
    self->current = next;
    encoding_free(self->encoding);
    solver_clear(self->solver);
    encode(self);
}

static Answer search(DrawingSynthesizer *self, const Budget *budget, GError **error)
{
    for (;; pass_turn(self)) {
        double *turns = &self->turns[self->current];
        Budget turn = *budget;
        if (!budget->conflicts && self->guesses->len)
            turn.conflicts = (unsigned)FIRST_TURN << (int)MIN(*turns, MOST_DOUBLINGS);
        Answer answer = solver_solve(self->solver, NULL, 0, &turn, error);
        if (answer == ANSWER_NONE && self->current < self->guesses->len)
            *turns = INFINITY;
        else if (answer == ANSWER_STALLED && !budget->conflicts)
            ++*turns;
        else
            return answer;
    }
}

static void constrain(Synthesizer *base, int pixel)
{
    DrawingSynthesizer *self = (DrawingSynthesizer *)base;
    encoding_require_right(self->encoding, LIT_TRUE, pixel);
    g_array_append_val(self->pixels, pixel);
}

static Answer solve(Synthesizer *base, const Budget *budget, void **program, GError **error)
{
    DrawingSynthesizer *self = (DrawingSynthesizer *)base;
    Answer answer = search(self, budget, error);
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
    g_array_unref(self->guesses);
    g_free(self->turns);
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
        .pixels = g_array_new(FALSE, FALSE, sizeof(int)),
        .guesses = hints_guess_loops(picture, space, options->no_hints ? 0 : space->guesses),
    };
    self->turns = g_new0(double, self->guesses->len + 1);
    encode(self);
    return &self->base;
}
