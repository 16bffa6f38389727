#include "solver/clauses.h"

typedef struct {
    Synthesizer base;
    Clauses *clauses;
} ClauseSynthesizer;

static void constrain(Synthesizer *base, int example)
{
    Clauses *clauses = ((ClauseSynthesizer *)base)->clauses;
    CLAUSE(clauses->solver, clauses->right(clauses, example));
}

static Answer solve_assuming(Clauses *clauses, const Lit *assumptions, int count,
                             const Budget *budget, void **program, GError **error)
{
    Answer answer = solver_solve(clauses->solver, assumptions, count, budget, error);
    if (answer == ANSWER_FOUND && program)
        *program = clauses->decode(clauses);
    return answer;
}

static Answer solve(Synthesizer *base, const Budget *budget, void **program, GError **error)
{
    return solve_assuming(((ClauseSynthesizer *)base)->clauses, NULL, 0, budget, program, error);
}

static void free_synthesizer(Synthesizer *base)
{
    ClauseSynthesizer *self = (ClauseSynthesizer *)base;
    self->clauses->free(self->clauses);
    g_free(self);
}

Synthesizer *clause_synthesizer_new(Clauses *clauses)
{
    ClauseSynthesizer *self = g_new(ClauseSynthesizer, 1);
    *self = (ClauseSynthesizer){{constrain, solve, free_synthesizer, NULL}, clauses};
    return &self->base;
}

/* The subset is assumed and not asserted, so that examples can leave it again. */
typedef struct {
    Checker base;
    Clauses *clauses;
    char *scope;
    int n_examples;
    Lit *right;      /* by example */
    Lit any_mistake; /* when assumed, some example is wrong */
    bool *chosen;
} ClauseChecker;

static void set(Checker *base, int example, bool chosen)
{
    ((ClauseChecker *)base)->chosen[example] = chosen;
}

static Answer find_witness(Checker *base, int suspect, const Budget *budget, void **program,
                           GError **error)
{
    ClauseChecker *self = (ClauseChecker *)base;
    g_autofree Lit *assumptions = g_new(Lit, self->n_examples + 1);
    int count = 0;
    assumptions[count++] = suspect == ANY_EXAMPLE ? self->any_mistake : -self->right[suspect];
    for (int e = 0; e < self->n_examples; e++)
        if (self->chosen[e])
            assumptions[count++] = self->right[e];
    return solve_assuming(self->clauses, assumptions, count, budget, program, error);
}

static void free_checker(Checker *base)
{
    ClauseChecker *self = (ClauseChecker *)base;
    self->clauses->free(self->clauses);
    g_free(self->scope);
    g_free(self->right);
    g_free(self->chosen);
    g_free(self);
}

Checker *clause_checker_new(Clauses *clauses, int n_examples, const char *scope)
{
    char *own_scope = g_strdup(scope);
    ClauseChecker *self = g_new(ClauseChecker, 1);
    *self = (ClauseChecker){.base = {set, find_witness, free_checker, .scope = own_scope},
                            .clauses = clauses,
                            .scope = own_scope,
                            .n_examples = n_examples,
                            .right = g_new(Lit, n_examples),
                            .any_mistake = solver_fresh(clauses->solver),
                            .chosen = g_new0(bool, n_examples)};
    g_autofree Lit *mistakes = g_new(Lit, n_examples + 1);
    for (int e = 0; e < n_examples; e++) {
        self->right[e] = clauses->right(clauses, e);
        mistakes[e] = -self->right[e];
    }
    mistakes[n_examples] = -self->any_mistake;
    solver_add(clauses->solver, mistakes, n_examples + 1);
    return &self->base;
}
