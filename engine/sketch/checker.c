/* The survivors are the programs that fit the subset. Each one found is tested natively on the
 * whole table, and is either a witness or a solution. Most holes then prove to have the solution's
 * value in every survivor; regions.h deals with the others. */
#include "sketch/regions.h"
#include "sketch/search.h"

typedef struct {
    Checker base;
    Prover *prover;
    Filling *solution; /* fits every row; NULL until one turns up */
    Filling **others;  /* by hole: a solution with a different value for it, or NULL */
    bool *fixed;       /* by hole: every survivor is known to agree with the solution */
    Regions *regions;  /* NULL until needed */
} SketchChecker;

static void set(Checker *base, int row, bool chosen)
{
    SketchChecker *self = (SketchChecker *)base;
    if (chosen) {
        prover_add(self->prover, row);
        return;
    }
    prover_remove(self->prover, row);
    memset(self->fixed, false, self->prover->problem->outline.n_holes);
    g_clear_pointer(&self->regions, regions_free);
}

static void note_solution(SketchChecker *self, const Filling *other)
{
    const Problem *problem = self->prover->problem;
    if (!self->solution)
        self->solution = filling_copy(other);
    for (int h = 0; h < problem->outline.n_holes; h++) {
        int hole = problem->holes[h];
        if (!self->others[h] && !value_equal(&other->values[hole], &self->solution->values[hole]))
            self->others[h] = filling_copy(other);
    }
}

/* Looks for a survivor, and makes it the witness unless it is a solution. */
static Answer try_survivor(SketchChecker *self, Goal goal, const Budget *budget, Filling **witness,
                           GError **error)
{
    g_autoptr(Filling) survivor = NULL;
    Answer answer = prover_find(self->prover, goal, budget, &survivor, error);
    if (survivor && filling_fits(self->prover->problem, survivor))
        note_solution(self, survivor);
    else
        *witness = g_steal_pointer(&survivor);
    return answer;
}

/* Until each hole is fixed or has another value in some solution, which is ANSWER_NONE. */
static Answer settle_holes(SketchChecker *self, const Budget *budget, Filling **witness,
                           GError **error)
{
    Prover *prover = self->prover;
    for (int h = 0; h < prover->problem->outline.n_holes; h++) {
        if (self->fixed[h] || self->others[h])
            continue;
        int hole = prover->problem->holes[h];
        Goal goal = {.differs = &self->solution->values[hole], .constant = hole};
        Answer answer = try_survivor(self, goal, budget, witness, error);
        self->fixed[h] = answer == ANSWER_NONE;
        if (*witness || (answer != ANSWER_FOUND && answer != ANSWER_NONE))
            return answer;
    }
    return ANSWER_NONE;
}

static Answer find_any(SketchChecker *self, const Budget *budget, Filling **witness, GError **error)
{
    if (!self->solution) {
        Answer answer = try_survivor(self, (Goal){}, budget, witness, error);
        self->base.is_vacuous = answer == ANSWER_NONE;
        if (!self->solution)
            return answer;
    }
    Answer answer = settle_holes(self, budget, witness, error);
    if (answer != ANSWER_NONE ||
        !memchr(self->fixed, false, self->prover->problem->outline.n_holes))
        return answer;
    if (!self->regions)
        self->regions = regions_new(self->prover);
    return regions_find_witness(self->regions, self->solution, self->fixed, budget, witness, error);
}

static Answer find_witness(Checker *base, int suspect, const Budget *budget, void **program,
                           GError **error)
{
    SketchChecker *self = (SketchChecker *)base;
    g_autoptr(Filling) witness = NULL;
    prover_sweep(self->prover, 0);
    Answer answer = suspect == ANY_EXAMPLE ? find_any(self, budget, &witness, error)
                                           : prover_find(self->prover, (Goal){.fails = &suspect},
                                                         budget, &witness, error);
    if (program)
        *program = g_steal_pointer(&witness);
    return answer;
}

static void report_holes(const Checker *base, RepselEvent *event)
{
    const SketchChecker *self = (const SketchChecker *)base;
    const Problem *problem = self->prover->problem;
    event->open_holes = g_new(RepselOpenHole, problem->outline.n_holes);
    for (int h = 0; h < problem->outline.n_holes; h++) {
        const RepselConstant *hole = &problem->outline.holes[h];
        if (!self->others[h])
            continue;
        const Value *one = &self->solution->values[problem->holes[h]];
        const Value *another = &self->others[h]->values[problem->holes[h]];
        event->open_holes[event->n_open_holes++] =
            (RepselOpenHole){g_strdup(hole->name),
                             {value_literal(one, hole->sort), value_literal(another, hole->sort)},
                             {value_text(one, hole->sort), value_text(another, hole->sort)}};
    }
    event->determined = event->n_open_holes ? REPSEL_NO : REPSEL_YES;
}

static void checker_free(Checker *base)
{
    SketchChecker *self = (SketchChecker *)base;
    for (int h = 0; h < self->prover->problem->outline.n_holes; h++)
        g_clear_pointer(&self->others[h], filling_free);
    g_free(self->others);
    g_free(self->fixed);
    g_clear_pointer(&self->solution, filling_free);
    g_clear_pointer(&self->regions, regions_free);
    prover_free(self->prover);
    g_free(self);
}

Checker *sketch_checker_new(const RepselTask *task, const void *, const RepselOptions *options,
                            GError **error)
{
    Prover *prover = prover_new(task->data, options, error);
    if (!prover)
        return NULL;
    int n_holes = prover->problem->outline.n_holes;
    SketchChecker *self = g_new(SketchChecker, 1);
    *self = (SketchChecker){.base = {.set = set,
                                     .find_witness = find_witness,
                                     .free = checker_free,
                                     .scope = "all values of the holes",
                                     .report_holes = report_holes},
                            .prover = prover,
                            .others = g_new0(Filling *, n_holes + 1),
                            .fixed = g_new0(bool, n_holes + 1)};
    return &self->base;
}
