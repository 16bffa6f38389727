#include "solver/backend.h"

#include "choice.h"

typedef struct {
    const char *name;
    const Backend *backend;
} Entry;

static const Entry backends[] = {{"cadical", &cadical_backend}, {"z3", &z3_backend}, {}};

struct Solver {
    const Backend *backend;
    void *self;
    int variables;
    GArray *clause; /* scratch */
};

Solver *solver_new(const char *backend, guint32 seed, GError **error)
{
    const Entry *row = CHOICE("solver", backend, backends, error);
    if (!row)
        return NULL;
    Solver *solver = g_new(Solver, 1);
    *solver = (Solver){.backend = row->backend,
                       .self = row->backend->create(seed),
                       .variables = LIT_TRUE,
                       .clause = g_array_new(FALSE, FALSE, sizeof(Lit))};
    return solver;
}

void solver_free(Solver *solver)
{
    solver->backend->destroy(solver->self);
    g_array_unref(solver->clause);
    g_free(solver);
}

void solver_clear(Solver *solver)
{
    solver->backend->clear(solver->self);
    solver->variables = LIT_TRUE;
}

Lit solver_fresh(Solver *solver)
{
    return ++solver->variables;
}

/* The literals less any `neutral` ones, in the scratch clause; NULL if one is the opposite. */
static const GArray *fold(Solver *solver, const Lit *lits, int count, Lit neutral)
{
    Lit *open = (Lit *)g_array_set_size(solver->clause, count)->data;
    int n_open = 0;
    for (int k = 0; k < count; k++) {
        if (lits[k] == -neutral)
            return NULL;
        if (lits[k] != neutral)
            open[n_open++] = lits[k];
    }
    return g_array_set_size(solver->clause, n_open);
}

void solver_add(Solver *solver, const Lit *lits, int count)
{
    const GArray *open = fold(solver, lits, count, LIT_FALSE);
    if (open)
        solver->backend->add(solver->self, (const Lit *)open->data, (int)open->len);
}

Answer solver_solve(Solver *solver, const Lit *assumptions, int count, const Budget *budget,
                    GError **error)
{
    if (budget_must_stop(budget))
        return ANSWER_STOPPED;
    const GArray *open = fold(solver, assumptions, count, LIT_TRUE);
    return open ? solver->backend->solve(solver->self, (const Lit *)open->data, (int)open->len,
                                         budget, error)
                : ANSWER_NONE;
}

bool solver_value(const Solver *solver, Lit lit)
{
    int variable = ABS(lit);
    bool value = variable == LIT_TRUE || solver->backend->value(solver->self, variable);
    return value == (lit > 0);
}
