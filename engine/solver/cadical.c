/* Clauses on CaDiCaL. */
#include <ccadical.h>

#include "solver/backend.h"

enum { SATISFIABLE = 10, UNSATISFIABLE = 20, MOST_SEED = 2000000000 };

typedef struct {
    CCaDiCaL *solver;
    guint32 seed;
    int variables; /* the highest that it has seen */
} Cadical;

/* Our searches are short and incremental. These ways to simplify a formula, or to guess at a
 * trivial assignment, cost them more than they save. */
static const char *const unwanted[] = {"elim", "subsume", "probe", "transred", "lucky", "profile"};

static void start(Cadical *cadical)
{
    cadical->solver = ccadical_init();
    cadical->variables = 0;
    for (size_t k = 0; k < G_N_ELEMENTS(unwanted); k++)
        ccadical_set_option(cadical->solver, unwanted[k], false);
    ccadical_set_option(cadical->solver, "quiet", true);
    ccadical_set_option(cadical->solver, "seed", (int)(cadical->seed % MOST_SEED));
}

static void *cadical_create(guint32 seed)
{
    Cadical *cadical = g_new(Cadical, 1);
    cadical->seed = seed;
    start(cadical);
    return cadical;
}

static void cadical_clear(void *self)
{
    Cadical *cadical = self;
    ccadical_release(cadical->solver);
    start(cadical);
}

static void cadical_destroy(void *self)
{
    ccadical_release(((Cadical *)self)->solver);
    g_free(self);
}

static int noting(Cadical *cadical, Lit lit)
{
    cadical->variables = MAX(cadical->variables, ABS(lit));
    return lit;
}

static void cadical_add(void *self, const Lit *lits, int count)
{
    Cadical *cadical = self;
    for (int k = 0; k < count; k++)
        ccadical_add(cadical->solver, noting(cadical, lits[k]));
    ccadical_add(cadical->solver, 0);
}

static int must_stop(void *budget)
{
    return budget_must_stop(budget);
}

static Answer cadical_solve(void *self, const Lit *assumptions, int count, const Budget *budget,
                            GError **)
{
    Cadical *cadical = self;
    for (int k = 0; k < count; k++)
        ccadical_assume(cadical->solver, noting(cadical, assumptions[k]));
    if (budget->conflicts)
        ccadical_limit(cadical->solver, "conflicts", (int)MIN(budget->conflicts, G_MAXINT));
    ccadical_set_terminate(cadical->solver, (void *)budget, must_stop);
    int verdict = ccadical_solve(cadical->solver);
    ccadical_set_terminate(cadical->solver, NULL, NULL);
    return verdict == SATISFIABLE     ? ANSWER_FOUND
           : verdict == UNSATISFIABLE ? ANSWER_NONE
           : budget_must_stop(budget) ? ANSWER_STOPPED
                                      : ANSWER_STALLED;
}

static bool cadical_value(void *self, int variable)
{
    const Cadical *cadical = self;
    return variable <= cadical->variables && ccadical_val(cadical->solver, variable) > 0;
}

const Backend cadical_backend = {cadical_create, cadical_clear, cadical_destroy,
                                 cadical_add,    cadical_solve, cadical_value};
