/* Witnesses mostly have the same loops as the last one, or at first as the picture, so they are
 * sought there first, in few clauses. To prove that there is none, the sieve rules out most other
 * loops and the rest are searched one by one. Where too many remain, all are searched at once. */
#include "drawing/checker.h"

#include "census.h"
#include "drawing/encoding.h"
#include "drawing/enumerate.h"
#include "drawing/picture.h"
#include "drawing/sieve.h"

enum { MOST_ONE_BY_ONE = 40 };

/* Some programs, as clauses that make them get a pixel wrong. */
typedef struct {
    Solver *solver;
    Encoding *encoding; /* NULL until it is needed */
    Point mistake;
    Lit *right; /* by pixel: what requires it; 0 if nothing does yet */
} Hunt;

typedef struct {
    Checker base;
    const RepselPicture *picture;
    const Space *space;
    bool *chosen;
    /* Asserting pixels is much faster than assuming them, and serves until one leaves the subset.
     */
    bool assumes;
    Guess hunch;
    Hunt narrow, wide; /* in the loops of the hunch, and in any */
} DrawingChecker;

typedef struct {
    int suspect;
    const Budget *budget;
    void **program;
    GError **error;
} Question;

static void abandon(Hunt *hunt)
{
    if (hunt->encoding)
        solver_clear(hunt->solver);
    g_clear_pointer(&hunt->encoding, encoding_free);
    g_clear_pointer(&hunt->right, g_free);
}

static void set(Checker *base, int pixel, bool chosen)
{
    DrawingChecker *self = (DrawingChecker *)base;
    if (self->chosen[pixel] && !chosen && !self->assumes) {
        self->assumes = true;
        abandon(&self->narrow);
        abandon(&self->wide);
    }
    self->chosen[pixel] = chosen;
}

/* Four literals, which all hold exactly when the mistake is at the pixel. */
static void locate(const DrawingChecker *self, const Hunt *hunt, int pixel, Lit *lits)
{
    int at[AXES] = {pixel % self->picture->width, pixel / self->picture->width};
    for (int axis = 0; axis < AXES; axis++) {
        *lits++ = at_least(hunt->mistake.at[axis], at[axis]);
        *lits++ = at_most(hunt->mistake.at[axis], at[axis]);
    }
}

static Lit require(const DrawingChecker *self, Hunt *hunt, int pixel)
{
    if (hunt->right[pixel])
        return hunt->right[pixel];
    Lit right = self->assumes ? solver_fresh(hunt->solver) : LIT_TRUE, there[2 * AXES];
    encoding_require_right(hunt->encoding, right, pixel);
    locate(self, hunt, pixel, there);
    CLAUSE(hunt->solver, -right, -there[0], -there[1], -there[2], -there[3]);
    return hunt->right[pixel] = right;
}

static Answer pursue(const DrawingChecker *self, Hunt *hunt, Question question)
{
    int area = picture_area(self->picture), count = 0;
    if (!hunt->encoding) {
        const Loop *loops = hunt == &self->narrow ? self->hunch.loops : NULL;
        hunt->encoding = encoding_new(hunt->solver, self->space, self->picture, loops);
        hunt->mistake = encoding_require_mistake(hunt->encoding);
        hunt->right = g_new0(Lit, area);
    }
    g_autofree Lit *assumptions = g_new(Lit, area + 2 * AXES);
    if (question.suspect != ANY_EXAMPLE) {
        locate(self, hunt, question.suspect, assumptions);
        count = 2 * AXES;
    }
    for (int pixel = 0; pixel < area; pixel++)
        if (self->chosen[pixel])
            assumptions[count++] = require(self, hunt, pixel);
    Answer answer = solver_solve(hunt->solver, assumptions, count, question.budget, question.error);
    if (answer == ANSWER_FOUND && question.program) {
        Drawing drawing = encoding_decode(hunt->encoding);
        *question.program = drawing_generalize(&drawing);
    }
    return answer;
}

static void follow(DrawingChecker *self, Guess hunch)
{
    if (!guesses_agree(&hunch, &self->hunch))
        abandon(&self->narrow);
    self->hunch = hunch;
}

/* But for the hunch, which has had its turn. One that has a witness takes its place. */
static Answer pursue_each(DrawingChecker *self, const GArray *guesses, Question question)
{
    const Guess refuted = self->hunch;
    Answer answer = ANSWER_NONE;
    for (guint k = 0; k < guesses->len && answer == ANSWER_NONE; k++)
        if (!guesses_agree(&g_array_index(guesses, Guess, k), &refuted)) {
            follow(self, g_array_index(guesses, Guess, k));
            answer = pursue(self, &self->narrow, question);
        }
    if (answer == ANSWER_NONE)
        follow(self, refuted);
    return answer;
}

static Answer find_witness(Checker *base, int suspect, const Budget *budget, void **program,
                           GError **error)
{
    DrawingChecker *self = (DrawingChecker *)base;
    Question question = {suspect, budget, program, error};
    Answer answer = pursue(self, &self->narrow, question);
    if (answer != ANSWER_NONE)
        return answer;
    g_autoptr(GArray) few =
        self->wide.encoding
            ? NULL
            : sieve_loops(self->picture, self->space, self->chosen, MOST_ONE_BY_ONE, budget);
    return few ? pursue_each(self, few, question) : pursue(self, &self->wide, question);
}

static void free_hunt(Hunt *hunt)
{
    g_clear_pointer(&hunt->encoding, encoding_free);
    g_free(hunt->right);
    solver_free(hunt->solver);
}

static void free_checker(Checker *base)
{
    DrawingChecker *self = (DrawingChecker *)base;
    free_hunt(&self->narrow);
    free_hunt(&self->wide);
    g_free(self->chosen);
    g_free(self);
}

Checker *drawing_checker_new(const RepselPicture *picture, const Space *space,
                             const RepselOptions *options, GError **error)
{
    Solver *solver = solver_new(options->solver, (guint32)options->seed, error);
    if (!solver)
        return NULL;
    g_autoptr(GArray) guesses = hints_guess_loops(picture, space, !options->no_hints);
    DrawingChecker *self = g_new(DrawingChecker, 1);
    *self = (DrawingChecker){
        {set, find_witness, free_checker, .scope = "the space's programs"},
        picture,
        space,
        g_new0(bool, picture_area(picture)),
        .hunch = guesses->len ? *(Guess *)guesses->data : (Guess){{{.count = 1}, {.count = 1}}, 0},
        .narrow.solver = solver,
        .wide.solver = solver_new(options->solver, (guint32)options->seed, NULL)};
    return &self->base;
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
