#include "drawing/checker.h"

#include "census.h"
#include "drawing/encoding.h"
#include "drawing/enumerate.h"
#include "drawing/hints.h"
#include "drawing/picture.h"
#include "solver/clauses.h"

typedef struct {
    Clauses base;
    const RepselPicture *picture;
    Encoding *encoding;
} DrawingClauses;

static Lit right(Clauses *base, int pixel)
{
    DrawingClauses *self = (DrawingClauses *)base;
    const RepselPicture *picture = self->picture;
    Lit inked = encoding_inked(self->encoding, pixel % picture->width, pixel / picture->width);
    return picture->ink[pixel] ? inked : -inked;
}

static void *decode(Clauses *base)
{
    Drawing drawing = encoding_decode(((DrawingClauses *)base)->encoding);
    return drawing_generalize(&drawing);
}

static void free_clauses(Clauses *base)
{
    encoding_free(((DrawingClauses *)base)->encoding);
    solver_free(base->solver);
    g_free(base);
}

Checker *drawing_checker_new(const RepselPicture *picture, const Space *space,
                             const RepselOptions *options, GError **error)
{
    Solver *solver = solver_new(options->solver, (guint32)options->seed, error);
    if (!solver)
        return NULL;
    DrawingClauses *self = g_new(DrawingClauses, 1);
    *self = (DrawingClauses){{solver, right, decode, free_clauses, 0},
                             picture,
                             encoding_new(solver, space, picture->width, picture->height)};
    g_autoptr(GArray) guesses = hints_guess_steps(picture, space, !options->no_hints);
    if (guesses->len)
        self->base.hunch = encoding_fix_steps(self->encoding, ((const Guess *)guesses->data)->step);
    return clause_checker_new(&self->base, picture_area(picture), "the space's programs");
}

static void count_program(const Drawing *drawing, void *census)
{
    g_autoptr(RepselDrawing) general = drawing_generalize(drawing);
    census_add(census, general);
}

Predictor *drawing_counter_new(const RepselTask *task, const Space *space, GError **error)
{
    const RepselPicture *picture = task->data;
    Census *census =
        census_new(task, space_size(space), "try --space tiny on a picture of up to 8x8", error);
    if (!census)
        return NULL;
    space_enumerate(space, picture->width, picture->height, count_program, census);
    return census_finish(census);
}
