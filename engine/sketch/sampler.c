/* A solver left to itself gives much the same program every time. So each draw makes a wish for
 * each hole, and waters down the wishes that stand in the way until the rest can be met. */
#include "random.h"
#include "sketch/prover.h"
#include "sketch/search.h"

enum { CONFLICTS_PER_WISH = 1000, LONGEST_STEP_BITS = 12, REAL_STEPS_PER_UNIT = 64 };

typedef struct {
    Sampler base;
    Prover *prover;
    Filling *last; /* the latest program drawn; at first, all zero */
} SketchSampler;

typedef struct {
    Z3_ast term;
    Z3_ast lesser; /* what would do instead; may be NULL */
} Wish;

static void constrain(Sampler *base, int row)
{
    prover_add(((SketchSampler *)base)->prover, row);
}

/* Thresholds and prices tend to lie among the table's values. NULL if the column will not do. */
static Z3_ast value_from_table(Prover *prover, int hole, GRand *random)
{
    const Rows *rows = &prover->problem->table->rows;
    const RepselConstant *constants = prover->problem->script->constants;
    if (!rows->n_columns)
        return NULL;
    const Column *column = &rows->columns[random_between(random, 0, rows->n_columns - 1)];
    RepselSort sort = constants[column->constant].sort;
    if (sort.kind != constants[hole].sort.kind || sort.width != constants[hole].sort.width)
        return NULL;
    Value value = column_value(column, random_between(random, 0, rows->n_rows - 1));
    return prover_value(prover, hole, &value);
}

/* Every order of magnitude is as likely as any other. */
static Z3_ast number_near(Prover *prover, int hole, Z3_ast origin, GRand *random)
{
    int longest = 1 << random_between(random, 0, LONGEST_STEP_BITS);
    Value step = {random_between(random, 1, longest), 1, NULL};
    if (prover->problem->script->constants[hole].sort.kind == REPSEL_REAL)
        step = (Value){step.numerator | 1, REAL_STEPS_PER_UNIT, NULL};
    Z3_ast parts[] = {origin, prover_value(prover, hole, &step)};
    return prover_keep(prover,
                       (g_rand_boolean(random) ? Z3_mk_add : Z3_mk_sub)(prover->z3, 2, parts));
}

static Z3_ast any_bits(Prover *prover, int hole, GRand *random)
{
    int width = CLAMP(prover->problem->script->constants[hole].sort.width, 1, 64);
    guint64 bits = (guint64)g_rand_int(random) << 32;
    bits |= g_rand_int(random);
    return prover_value(prover, hole, &(Value){(gint64)(bits >> (64 - width)), 1, NULL});
}

/* For some value or, failing that, for any move from the last program's. */
static Wish make_wish(Prover *prover, int hole, const Value *last, GRand *random)
{
    RepselSort sort = prover->problem->script->constants[hole].sort;
    Z3_ast constant = prover->formula->constants[hole], origin = prover_value(prover, hole, last);
    bool is_number = sort.kind == REPSEL_INT || sort.kind == REPSEL_REAL;
    Z3_ast value = g_rand_boolean(random) ? value_from_table(prover, hole, random) : NULL;
    if (!value)
        value =
            is_number ? number_near(prover, hole, origin, random) : any_bits(prover, hole, random);
    Wish wish = {prover_keep(prover, Z3_mk_eq(prover->z3, constant, value)), NULL};
    if (sort.kind != REPSEL_BOOL)
        wish.lesser =
            prover_not(prover, g_rand_boolean(random) ? prover_at_most(prover, constant, origin)
                                                      : prover_at_most(prover, origin, constant));
    return wish;
}

/* One at random of those in the core. False if the core is empty. */
static bool water_down(GArray *wishes, const bool *core, GRand *random)
{
    int chosen = -1;
    for (int k = 0, seen = 0; k < (int)wishes->len; k++)
        if (core[k] && random_between(random, 0, seen++) == 0)
            chosen = k;
    if (chosen < 0)
        return false;
    Wish *wish = &g_array_index(wishes, Wish, chosen);
    *wish = (Wish){wish->lesser, NULL};
    if (!wish->term)
        g_array_remove_index(wishes, chosen);
    return true;
}

static Answer grant(Prover *prover, GArray *wishes, GRand *random, const Budget *budget,
                    Filling **found, GError **error)
{
    g_autofree Z3_ast *terms = g_new(Z3_ast, wishes->len);
    g_autofree bool *core = g_new(bool, wishes->len);
    Budget brief = *budget;
    brief.conflicts = CONFLICTS_PER_WISH;
    while (wishes->len) {
        for (guint k = 0; k < wishes->len; k++)
            terms[k] = g_array_index(wishes, Wish, k).term;
        Question question = {terms, (int)wishes->len, .core = core};
        Answer answer = prover_ask(prover, question, &brief, found, error);
        if (answer == ANSWER_STALLED)
            break;
        if (answer != ANSWER_NONE || !water_down(wishes, core, random))
            return answer;
    }
    return prover_find(prover, (Goal){}, budget, found, error);
}

static Answer draw(Sampler *base, GRand *random, const Budget *budget, void **program,
                   GError **error)
{
    SketchSampler *self = (SketchSampler *)base;
    const Problem *problem = self->prover->problem;
    g_autoptr(GArray) wishes = g_array_new(FALSE, FALSE, sizeof(Wish));
    bool is_random_anyway = self->prover->elimination && self->prover->rows->len;
    for (int h = 0; h < problem->outline.n_holes && !is_random_anyway; h++) {
        int hole = problem->holes[h];
        Wish wish = make_wish(self->prover, hole, &self->last->values[hole], random);
        g_array_append_val(wishes, wish);
    }
    Filling *found = NULL;
    Answer answer = grant(self->prover, wishes, random, budget, &found, error);
    prover_sweep(self->prover, 0);
    if (found) {
        filling_free(self->last);
        self->last = filling_copy(found);
    }
    *program = found;
    return answer;
}

static void sampler_free(Sampler *base)
{
    SketchSampler *self = (SketchSampler *)base;
    prover_free(self->prover);
    filling_free(self->last);
    g_free(self);
}

Sampler *sketch_sampler_new(const RepselTask *task, const void *, const RepselOptions *options,
                            GError **error)
{
    Prover *prover = prover_new(task->data, options, error);
    if (!prover)
        return NULL;
    SketchSampler *self = g_new(SketchSampler, 1);
    *self = (SketchSampler){{.constrain = constrain, .draw = draw, .free = sampler_free},
                            prover,
                            filling_new(task->data)};
    return &self->base;
}
