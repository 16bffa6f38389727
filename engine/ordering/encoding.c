/* One variable for each pair of items says which is the lower. Such a tournament is a total order
 * exactly when no three items form a cycle, which takes two clauses a triple. */
#include "ordering/encoding.h"

#include "error.h"

enum { MOST_ITEMS = 200 };

typedef struct {
    Clauses base;
    const RepselTask *task;
    int n_items;
    Lit *below; /* [a][b]: a is below b */
} OrderClauses;

static Lit below(const OrderClauses *self, int a, int b)
{
    return self->below[a * self->n_items + b];
}

static Lit right(Clauses *base, int example)
{
    const OrderClauses *self = (OrderClauses *)base;
    RepselRelation relation = ((const RepselOrdering *)self->task->data)->relations[example];
    Lit output = below(self, relation.left, relation.right);
    return self->task->outputs[example] ? output : -output;
}

static void *decode(Clauses *base)
{
    const OrderClauses *self = (OrderClauses *)base;
    int *rank = g_new0(int, self->n_items);
    for (int a = 0; a < self->n_items; a++)
        for (int b = 0; b < a; b++)
            rank[solver_value(base->solver, below(self, a, b)) ? b : a]++;
    return rank;
}

static void free_clauses(Clauses *base)
{
    solver_free(base->solver);
    g_free(((OrderClauses *)base)->below);
    g_free(base);
}

static void encode(OrderClauses *self)
{
    Solver *solver = self->base.solver;
    for (int a = 0, n = self->n_items; a < n; a++) {
        self->below[a * n + a] = LIT_FALSE;
        for (int b = 0; b < a; b++) {
            self->below[a * n + b] = solver_fresh(solver);
            self->below[b * n + a] = -below(self, a, b);
            for (int c = 0; c < b; c++) {
                CLAUSE(solver, below(self, a, b), below(self, b, c), below(self, c, a));
                CLAUSE(solver, below(self, b, a), below(self, c, b), below(self, a, c));
            }
        }
    }
}

Clauses *order_clauses_new(const RepselTask *task, const RepselOptions *options, GError **error)
{
    int n_items = ((const RepselOrdering *)task->data)->n_items;
    if (n_items > MOST_ITEMS)
        return fail_null(error, REPSEL_ERROR_LIMIT,
                         "%d items are too many for %s: the limit is %d; use --solver search",
                         n_items, options->solver, MOST_ITEMS);
    Solver *solver = solver_new(options->solver, (guint32)options->seed, error);
    if (!solver)
        return NULL;
    OrderClauses *self = g_new(OrderClauses, 1);
    *self = (OrderClauses){.base = {solver, right, decode, free_clauses},
                           .task = task,
                           .n_items = n_items,
                           .below = g_new(Lit, n_items * n_items)};
    encode(self);
    return &self->base;
}
