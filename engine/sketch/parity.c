#include "sketch/parity.h"

enum { MOST_UNKNOWNS = 2048, WORDS = MOST_UNKNOWNS / 64 };

/* A bit as a sum, modulo 2, of unknowns that each depend only on holes or only on columns. Unknown
 * 0 is the constant 1. NULL stands for a bit that is no such sum. */
typedef struct {
    guint64 words[WORDS];
} Sum;

typedef struct {
    Prover *prover;
    GHashTable *sums; /* by term */
    GPtrArray *pool;  /* owns them */
    int n_unknowns;
    Sum on_columns; /* all the unknowns that depend on columns */
} Algebra;

static const Sum zero = {{0}}, one = {{1}};

static const Sum *add(Algebra *algebra, const Sum *a, const Sum *b)
{
    if (!a || !b)
        return NULL;
    Sum *sum = g_new(Sum, 1);
    g_ptr_array_add(algebra->pool, sum);
    for (int w = 0; w < WORDS; w++)
        sum->words[w] = a->words[w] ^ b->words[w];
    return sum;
}

static const Sum *new_unknown(Algebra *algebra, bool on_columns)
{
    int index = algebra->n_unknowns++;
    if (index >= MOST_UNKNOWNS)
        return NULL;
    Sum unknown = zero;
    unknown.words[index / 64] = G_GUINT64_CONSTANT(1) << index % 64;
    if (on_columns)
        algebra->on_columns.words[index / 64] |= unknown.words[index / 64];
    return add(algebra, &unknown, &zero);
}

enum { ON_HOLES = 1, ON_COLUMNS = 2 };

static int dependence(const Algebra *algebra, const Sum *sum)
{
    int on = 0;
    for (int w = 0; w < WORDS; w++) {
        guint64 unknowns = sum->words[w] & ~one.words[w], columns = algebra->on_columns.words[w];
        on |= (unknowns & ~columns ? ON_HOLES : 0) | (unknowns & columns ? ON_COLUMNS : 0);
    }
    return on;
}

static const Sum *multiply(Algebra *algebra, const Sum *a, const Sum *b)
{
    if (!a || !b)
        return NULL;
    int on_a = dependence(algebra, a), on_b = dependence(algebra, b);
    if (!on_a)
        return a->words[0] ? b : &zero;
    if (!on_b)
        return b->words[0] ? a : &zero;
    const Sum *difference = add(algebra, a, b);
    if (!dependence(algebra, difference))
        return difference->words[0] ? &zero : a;
    int on = on_a | on_b;
    return on == (ON_HOLES | ON_COLUMNS) ? NULL : new_unknown(algebra, on == ON_COLUMNS);
}

static const Sum *combine(Algebra *algebra, Z3_decl_kind kind, const Sum *a, const Sum *b)
{
    switch (kind) {
    case Z3_OP_XOR:
        return add(algebra, a, b);
    case Z3_OP_EQ:
        return add(algebra, add(algebra, a, b), &one);
    case Z3_OP_AND:
        return multiply(algebra, a, b);
    case Z3_OP_OR:
        return add(algebra, add(algebra, a, b), multiply(algebra, a, b));
    default:
        return NULL;
    }
}

static const Sum *sum_of(Algebra *algebra, Z3_ast term);

static const Sum *work_out(Algebra *algebra, Z3_app app)
{
    Z3_context z3 = algebra->prover->z3;
    Z3_decl_kind kind = Z3_get_decl_kind(z3, Z3_get_app_decl(z3, app));
    unsigned count = Z3_get_app_num_args(z3, app);
    if (count == 0)
        return kind == Z3_OP_TRUE ? &one : kind == Z3_OP_FALSE ? &zero : NULL;
    const Sum *sum = sum_of(algebra, Z3_get_app_arg(z3, app, 0));
    if (count == 1)
        return kind == Z3_OP_NOT ? add(algebra, sum, &one) : NULL;
    if (kind == Z3_OP_ITE && sum) {
        const Sum *then = sum_of(algebra, Z3_get_app_arg(z3, app, 1));
        const Sum *otherwise = sum_of(algebra, Z3_get_app_arg(z3, app, 2));
        return add(algebra, otherwise, multiply(algebra, sum, add(algebra, then, otherwise)));
    }
    for (unsigned k = 1; k < count && sum; k++)
        sum = combine(algebra, kind, sum, sum_of(algebra, Z3_get_app_arg(z3, app, k)));
    return sum;
}

static const Sum *sum_of(Algebra *algebra, Z3_ast term)
{
    Z3_context z3 = algebra->prover->z3;
    const Sum *sum = NULL;
    if (!g_hash_table_lookup_extended(algebra->sums, term, NULL, (void **)&sum)) {
        sum = Z3_is_app(z3, term) ? work_out(algebra, Z3_to_app(z3, term)) : NULL;
        g_hash_table_insert(algebra->sums, term, (void *)sum);
    }
    return sum;
}

static Z3_ast new_bit(Algebra *algebra, bool on_columns)
{
    Prover *prover = algebra->prover;
    Z3_ast bit =
        prover_keep(prover, Z3_mk_fresh_const(prover->z3, "bit", Z3_mk_bool_sort(prover->z3)));
    g_hash_table_insert(algebra->sums, bit, (void *)new_unknown(algebra, on_columns));
    return bit;
}

/* A Bool or a bit-vector, made of unknowns. */
static Z3_ast new_bits(Algebra *algebra, RepselSort sort, bool on_columns)
{
    Prover *prover = algebra->prover;
    Z3_context z3 = prover->z3;
    if (sort.kind == REPSEL_BOOL)
        return new_bit(algebra, on_columns);
    Z3_ast set = prover_keep(prover, Z3_mk_int(z3, 1, Z3_mk_bv_sort(z3, 1)));
    Z3_ast clear = prover_keep(prover, Z3_mk_bvnot(z3, set)), word = NULL;
    for (int k = 0; k < sort.width; k++) {
        Z3_ast bit = prover_keep(prover, Z3_mk_ite(z3, new_bit(algebra, on_columns), set, clear));
        word = word ? prover_keep(prover, Z3_mk_concat(z3, word, bit)) : bit;
    }
    return word;
}

static Z3_ast over_unknowns(Algebra *algebra, Z3_ast term)
{
    const Problem *problem = algebra->prover->problem;
    int count = problem->script->n_constants;
    g_autofree Z3_ast *values = g_new(Z3_ast, count);
    for (int k = 0, h = 0; k < count; k++) {
        bool is_hole = h < problem->outline.n_holes && problem->holes[h] == k;
        h += is_hole;
        values[k] = new_bits(algebra, problem->script->constants[k].sort, !is_hole);
    }
    return prover_substitute(algebra->prover, term, values);
}

/* Whether every conjunct of the term's circuit is a sum. */
static bool is_all_sums(Algebra *algebra, Z3_ast term)
{
    Z3_context z3 = algebra->prover->z3;
    Z3_goal goal = Z3_mk_goal(z3, false, false, false);
    Z3_goal_inc_ref(z3, goal);
    Z3_goal_assert(z3, goal, term);
    Z3_tactic blast = Z3_mk_tactic(z3, "bit-blast");
    Z3_tactic_inc_ref(z3, blast);
    Z3_apply_result result = Z3_tactic_apply(z3, blast, goal);
    bool all = result;
    if (result) {
        Z3_apply_result_inc_ref(z3, result);
        Z3_goal circuit = Z3_apply_result_get_subgoal(z3, result, 0);
        Z3_goal_inc_ref(z3, circuit);
        for (unsigned k = 0; all && k < Z3_goal_size(z3, circuit); k++)
            all = sum_of(algebra, Z3_goal_formula(z3, circuit, k));
        Z3_goal_dec_ref(z3, circuit);
        Z3_apply_result_dec_ref(z3, result);
    }
    Z3_tactic_dec_ref(z3, blast);
    Z3_goal_dec_ref(z3, goal);
    return all;
}

bool parity_makes_rows_alike(Prover *prover, Z3_ast holds)
{
    if (!prover->is_finite)
        return false;
    g_autoptr(GHashTable) sums = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) pool = g_ptr_array_new_with_free_func(g_free);
    Algebra algebra = {prover, sums, pool, .n_unknowns = 1};
    return is_all_sums(&algebra, over_unknowns(&algebra, holds));
}
