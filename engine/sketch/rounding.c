#include "sketch/rounding.h"

#include <math.h>

#include "random.h"

enum { FINEST_SCALE = 1000000000, TRIES_PER_SCALE = 24 };

static constexpr double largest = 1e9; /* times the finest scale, it fits a machine word */

static Value decimal(gint64 numerator, gint64 scale)
{
    for (int factor = 2; factor <= 5; factor += 3)
        for (; numerator % factor == 0 && scale % factor == 0; scale /= factor)
            numerator /= factor;
    return (Value){numerator, scale, NULL};
}

static bool fits(const Problem *problem, const Filling *program, int row)
{
    bool holds;
    evaluator_run(problem->evaluator, program->values, row, 1, &holds);
    return holds;
}

static bool will_do(const Prover *prover, Goal goal, const Filling *program)
{
    if (goal.differs && value_equal(goal.differs, &program->values[goal.constant]))
        return false;
    for (guint k = prover->rows->len; k-- > 0;)
        if (!fits(prover->problem, program, g_array_index(prover->rows, int, k)))
            return false;
    return !goal.fails || !fits(prover->problem, program, *goal.fails);
}

/* Each Real moves by up to `reach` steps from the nearest. NULL if there is none to move. */
static Filling *nudge(Prover *prover, const Filling *program, gint64 scale, int reach,
                      GRand *random)
{
    Filling *nudged = NULL;
    for (int h = 0; h < prover->problem->outline.n_holes; h++) {
        int hole = prover->problem->holes[h];
        if (prover->problem->outline.holes[h].sort.kind != REPSEL_REAL)
            continue;
        double real =
            Z3_get_numeral_double(prover->z3, prover_value(prover, hole, &program->values[hole]));
        if (!(fabs(real) < largest))
            continue;
        nudged = nudged ? nudged : filling_copy(program);
        value_clear(&nudged->values[hole]);
        nudged->values[hole] =
            decimal(llround(real * (double)scale) + random_between(random, -reach, reach), scale);
    }
    return nudged;
}

void round_reals(Prover *prover, Goal goal, Filling **program)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(prover->seed);
    /* With no row, nothing would test the assertions that mention no column. */
    for (gint64 scale = 1; scale <= FINEST_SCALE && prover->rows->len; scale *= 10)
        for (int attempt = 0; attempt < TRIES_PER_SCALE; attempt++) {
            int reach = attempt ? 1 << attempt / 4 : 0;
            Filling *nudged = nudge(prover, *program, scale, reach, random);
            if (!nudged)
                return;
            if (will_do(prover, goal, nudged)) {
                filling_free(*program);
                *program = nudged;
                return;
            }
            filling_free(nudged);
        }
}
