#include "sketch/prover.h"

#include "random.h"
#include "sketch/rounding.h"
#include "sketch/terms.h"
#include "solver/z3_call.h"

/* Z3's "rlimit" counts work in every theory, where conflicts miss most of arithmetic's. */
enum { WORK_PER_CONFLICT = 200, FIRST_TURN = 200000, TURN_PER_ROW = 2000 };

Z3_ast prover_keep(Prover *prover, Z3_ast term)
{
    Z3_inc_ref(prover->z3, term);
    g_ptr_array_add(prover->scratch, term);
    return term;
}

void prover_sweep(Prover *prover, guint mark)
{
    while (prover->scratch->len > mark)
        Z3_dec_ref(prover->z3, g_ptr_array_steal_index(prover->scratch, prover->scratch->len - 1));
}

Z3_ast prover_value(Prover *prover, int constant, const Value *value)
{
    Z3_ast term = formula_term_of(prover->formula, constant, value);
    g_ptr_array_add(prover->scratch, term);
    return term;
}

Z3_ast prover_not(Prover *prover, Z3_ast term)
{
    return prover_keep(prover, Z3_mk_not(prover->z3, term));
}

Z3_ast prover_equals(Prover *prover, int constant, const Value *value)
{
    return prover_keep(prover, Z3_mk_eq(prover->z3, prover->formula->constants[constant],
                                        prover_value(prover, constant, value)));
}

Z3_ast prover_at_most(Prover *prover, Z3_ast low, Z3_ast high)
{
    bool bits = Z3_get_sort_kind(prover->z3, Z3_get_sort(prover->z3, low)) == Z3_BV_SORT;
    return prover_keep(prover, (bits ? Z3_mk_bvule : Z3_mk_le)(prover->z3, low, high));
}

/* `values` is by constant. */
static Z3_ast substitute(Prover *prover, Z3_ast term, const Z3_ast *values)
{
    const Formula *formula = prover->formula;
    term = prover_keep(prover, Z3_substitute(prover->z3, term, formula->script->n_constants,
                                             formula->constants, values));
    return prover_keep(prover, Z3_simplify(prover->z3, term));
}

static Z3_ast *copy_constants(const Formula *formula)
{
    return g_memdup2(formula->constants, formula->script->n_constants * sizeof(Z3_ast));
}

Z3_ast prover_at_row(Prover *prover, Z3_ast term, int row)
{
    const Rows *rows = &prover->problem->table->rows;
    g_autofree Z3_ast *values = copy_constants(prover->formula);
    for (const Column *column = rows->columns; column < rows->columns + rows->n_columns; column++) {
        Value value = column_value(column, row);
        values[column->constant] = prover_value(prover, column->constant, &value);
    }
    return substitute(prover, term, values);
}

Z3_ast prover_fill(Prover *prover, Z3_ast term, const Filling *program, const bool *which)
{
    g_autofree Z3_ast *values = copy_constants(prover->formula);
    for (int h = 0; h < prover->problem->outline.n_holes; h++) {
        int hole = prover->problem->holes[h];
        if (!which || which[h])
            values[hole] = prover_value(prover, hole, &program->values[hole]);
    }
    return substitute(prover, term, values);
}

/* That the program fits the row. */
static Z3_ast row_term(Prover *prover, int row)
{
    Z3_ast term = g_hash_table_lookup(prover->terms, GINT_TO_POINTER(row));
    if (!term) {
        term = prover_at_row(prover, prover->formula->holds, row);
        Z3_inc_ref(prover->z3, term);
        g_hash_table_insert(prover->terms, GINT_TO_POINTER(row), term);
    }
    return term;
}

static bool mentions_column(Prover *prover, Z3_ast term)
{
    const Rows *rows = &prover->problem->table->rows;
    for (const Column *column = rows->columns; column < rows->columns + rows->n_columns; column++) {
        Z3_ast value = prover_value(prover, column->constant, &(Value){.denominator = 1});
        const Z3_ast *constant = &prover->formula->constants[column->constant];
        if (Z3_substitute(prover->z3, term, 1, constant, &value) != term)
            return true;
    }
    return false;
}

/* Those of the term's conjuncts that mention no column. */
static Z3_ast rules_in(Prover *prover, Z3_ast term)
{
    Z3_context z3 = prover->z3;
    g_autoptr(GPtrArray) rules = g_ptr_array_new(), pending = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(rules, prover_keep(prover, Z3_mk_true(z3)));
    g_ptr_array_add(pending, term);
    for (guint k = 0; k < pending->len; k++) {
        Z3_ast part = pending->pdata[k];
        if (!g_hash_table_add(seen, part))
            continue;
        if (term_kind(z3, part) == Z3_OP_AND)
            for (int i = 0; i < term_count(z3, part); i++)
                g_ptr_array_add(pending, term_operand(z3, part, i));
        else if (!mentions_column(prover, part))
            g_ptr_array_add(rules, part);
    }
    return prover_keep(prover, Z3_mk_and(z3, rules->len, (Z3_ast *)rules->pdata));
}

Prover *prover_new(const Problem *problem, const RepselOptions *options, GError **error)
{
    Formula *formula = formula_new(problem->script, error);
    if (!formula)
        return NULL;
    g_autoptr(GRand) random = random_new(options->seed, STREAM_SYNTHESIS);
    Prover *prover = g_new(Prover, 1);
    *prover = (Prover){.problem = problem,
                       .formula = formula,
                       .z3 = formula->context,
                       .watchdog = watchdog_new(),
                       .rows = g_array_new(FALSE, FALSE, sizeof(int)),
                       .seed = g_rand_int(random),
                       .circuit = circuit_new(formula),
                       .terms = g_hash_table_new(NULL, NULL),
                       .scratch = g_ptr_array_new()};
    Z3_ast_map_inc_ref(prover->z3, prover->stand_ins = Z3_mk_ast_map(prover->z3));
    if (prover->circuit)
        prover->elimination = elimination_new(prover->circuit, problem, prover->seed);
    prover->rules = rules_in(prover, formula->holds);
    Z3_inc_ref(prover->z3, prover->rules);
    return prover;
}

static void discard_solver(Prover *prover)
{
    if (prover->solver)
        Z3_solver_dec_ref(prover->z3, prover->solver);
    prover->solver = NULL;
    Z3_ast_map_reset(prover->z3, prover->stand_ins);
}

static void release_term(void *, void *term, void *z3)
{
    Z3_dec_ref(z3, term);
}

void prover_free(Prover *prover)
{
    watchdog_free(prover->watchdog);
    discard_solver(prover);
    prover_sweep(prover, 0);
    Z3_ast_map_dec_ref(prover->z3, prover->stand_ins);
    Z3_dec_ref(prover->z3, prover->rules);
    g_hash_table_foreach(prover->terms, release_term, prover->z3);
    g_hash_table_unref(prover->terms);
    g_ptr_array_unref(prover->scratch);
    g_array_unref(prover->rows);
    g_clear_pointer(&prover->elimination, elimination_free);
    g_clear_pointer(&prover->circuit, circuit_free);
    formula_free(prover->formula);
    g_free(prover);
}

void prover_add(Prover *prover, int row)
{
    g_array_append_val(prover->rows, row);
}

void prover_remove(Prover *prover, int row)
{
    if (prover->elimination)
        elimination_forget(prover->elimination);
    for (guint k = prover->rows->len; k-- > 0;)
        if (g_array_index(prover->rows, int, k) == row) {
            g_array_remove_index(prover->rows, k);
            if (k < prover->n_asserted)
                discard_solver(prover);
        }
}

typedef enum {
    QUICK,   /* costs little to make, and learns from one question for the next */
    GENERAL, /* simplifies the whole problem, and suits its method to it */
} Engine;

static Z3_solver make_solver(const Prover *prover, Engine engine)
{
    Z3_context z3 = prover->z3;
    Z3_solver solver = engine == GENERAL ? Z3_mk_solver(z3)
                       : prover->circuit
                           ? Z3_mk_solver_for_logic(z3, Z3_mk_string_symbol(z3, "QF_FD"))
                           : Z3_mk_simple_solver(z3);
    Z3_solver_inc_ref(z3, solver);
    z3_configure(z3, solver, "random_seed", prover->seed);
    /* The default arithmetic can work on products for seconds without heeding an interrupt. */
    if (!prover->circuit)
        z3_configure(z3, solver, "arith.solver", 2);
    return solver;
}

/* Goes on from `*done` rows. False if the budget says stop. */
static bool assert_rows(Prover *prover, Z3_solver solver, guint *done, const Budget *budget)
{
    if (*done == 0)
        Z3_solver_assert(prover->z3, solver, prover->rules);
    for (; *done < prover->rows->len && !budget_must_stop(budget); ++*done)
        Z3_solver_assert(prover->z3, solver,
                         row_term(prover, g_array_index(prover->rows, int, *done)));
    return !budget_must_stop(budget);
}

static Filling *read_model(const Prover *prover, Z3_solver solver)
{
    Z3_model model = Z3_solver_get_model(prover->z3, solver);
    Z3_model_inc_ref(prover->z3, model);
    Filling *filling = filling_new(prover->problem);
    for (int k = 0; k < filling->count; k++)
        filling->values[k] = formula_value_in(prover->formula, model, k);
    Z3_model_dec_ref(prover->z3, model);
    return filling;
}

/* What the standing solver assumes for a term. Newer versions of Z3 let their solver for
 * bit-vectors assume only a plain Boolean. */
static Z3_ast stand_in(Prover *prover, Z3_ast term)
{
    Z3_context z3 = prover->z3;
    if (!prover->circuit)
        return term;
    if (Z3_ast_map_contains(z3, prover->stand_ins, term))
        return Z3_ast_map_find(z3, prover->stand_ins, term);
    Z3_ast flag = prover_keep(prover, Z3_mk_fresh_const(z3, "assumed", Z3_mk_bool_sort(z3)));
    Z3_ast_map_insert(z3, prover->stand_ins, term, flag);
    Z3_solver_assert(z3, prover->solver, prover_keep(prover, Z3_mk_implies(z3, flag, term)));
    return flag;
}

static void read_core(const Prover *prover, Question question)
{
    Z3_ast_vector core = Z3_solver_get_unsat_core(prover->z3, prover->solver);
    Z3_ast_vector_inc_ref(prover->z3, core);
    for (int k = 0; k < question.count; k++) {
        question.core[k] = false;
        for (unsigned c = 0; c < Z3_ast_vector_size(prover->z3, core); c++)
            question.core[k] |= Z3_ast_vector_get(prover->z3, core, c) == question.terms[k];
    }
    Z3_ast_vector_dec_ref(prover->z3, core);
}

/* One attempt at a question. */
typedef struct {
    Question question;
    unsigned work; /* 0: no limit */
    const Budget *budget;
    Filling **found;
} Turn;

static Answer ask_standing_solver(Prover *prover, const Turn *turn, GError **error)
{
    if (!prover->solver) {
        prover->solver = make_solver(prover, QUICK);
        prover->n_asserted = prover->work = 0;
    }
    if (prover->work != turn->work)
        z3_configure(prover->z3, prover->solver, "rlimit", prover->work = turn->work);
    if (!assert_rows(prover, prover->solver, &prover->n_asserted, turn->budget))
        return ANSWER_STOPPED;
    Question question = turn->question;
    g_autofree Z3_ast *assumed = g_new(Z3_ast, question.count + 1);
    for (int k = 0; k < question.count; k++)
        assumed[k] = stand_in(prover, question.terms[k]);
    question.terms = assumed;
    Answer answer = z3_check(prover->watchdog, prover->z3, prover->solver, assumed, question.count,
                             turn->budget, error);
    if (answer == ANSWER_FOUND && turn->found)
        *turn->found = read_model(prover, prover->solver);
    if (answer == ANSWER_NONE && question.core)
        read_core(prover, question);
    /* A solver that was cut short may answer wrongly afterwards. */
    if (answer != ANSWER_FOUND && answer != ANSWER_NONE)
        discard_solver(prover);
    return answer;
}

static Answer ask_new_solver(Prover *prover, Engine engine, const Turn *turn, GError **error)
{
    Question question = turn->question;
    Z3_solver solver = make_solver(prover, engine);
    z3_configure(prover->z3, solver, "rlimit", turn->work);
    for (int k = 0; k < question.count; k++) {
        Z3_solver_assert(prover->z3, solver, question.terms[k]);
        if (question.core)
            question.core[k] = true;
    }
    Answer answer =
        question.is_bare || assert_rows(prover, solver, &(guint){}, turn->budget)
            ? z3_check(prover->watchdog, prover->z3, solver, NULL, 0, turn->budget, error)
            : ANSWER_STOPPED;
    if (answer == ANSWER_FOUND && turn->found)
        *turn->found = read_model(prover, solver);
    Z3_solver_dec_ref(prover->z3, solver);
    return answer;
}

/* On products of unknowns one engine may run for ever where another answers at once, so they take
 * turns, each longer than the last. */
Answer prover_ask(Prover *prover, Question question, const Budget *budget, Filling **found,
                  GError **error)
{
    guint64 most = budget->conflicts ? (guint64)budget->conflicts * WORK_PER_CONFLICT : G_MAXUINT64;
    guint64 work = FIRST_TURN + (guint64)prover->rows->len * TURN_PER_ROW;
    for (work = MIN(work, most);; work = MIN(work * 4, most)) {
        Turn turn = {question, work > UINT_MAX ? 0 : work, budget, found};
        Answer answer = question.is_bare ? ask_new_solver(prover, QUICK, &turn, error)
                                         : ask_standing_solver(prover, &turn, error);
        if (answer == ANSWER_STALLED)
            answer = ask_new_solver(prover, GENERAL, &turn, error);
        if (answer != ANSWER_STALLED || (budget->conflicts && (work == most || !turn.work)))
            return answer;
        if (!turn.work)
            return z3_failed("it cannot decide this sketch's arithmetic", error);
    }
}

/* Asks for each bit in turn to be the lowest that differs. The low bits of sums and products depend
 * only on those of their operands, which a SAT solver does not see for itself. */
static Answer ask_bit_by_bit(Prover *prover, Goal goal, const Budget *budget, Filling **found,
                             GError **error)
{
    Z3_context z3 = prover->z3;
    int width = prover->problem->script->constants[goal.constant].sort.width;
    Z3_ast value = prover_value(prover, goal.constant, goal.differs);
    g_autofree Z3_ast *terms = g_new(Z3_ast, width);
    Answer answer = ANSWER_NONE;
    for (int bit = 0; bit < width && answer == ANSWER_NONE; bit++) {
        Z3_ast ours = prover_keep(
            prover, Z3_mk_extract(z3, bit, bit, prover->formula->constants[goal.constant]));
        Z3_ast theirs = prover_keep(prover, Z3_mk_extract(z3, bit, bit, value));
        Z3_ast agree = prover_keep(prover, Z3_mk_eq(z3, ours, theirs));
        terms[bit] = prover_not(prover, agree);
        answer =
            prover_ask(prover, (Question){.terms = terms, .count = bit + 1}, budget, found, error);
        terms[bit] = agree;
    }
    return answer;
}

static Answer ask_for_goal(Prover *prover, Goal goal, const Budget *budget, Filling **found,
                           GError **error)
{
    if (goal.differs && prover->problem->script->constants[goal.constant].sort.kind == REPSEL_BITS)
        return ask_bit_by_bit(prover, goal, budget, found, error);
    if (!goal.fails && !goal.differs)
        return prover_ask(prover, (Question){}, budget, found, error);
    Z3_ast wanted =
        prover_not(prover, goal.fails ? row_term(prover, *goal.fails)
                                      : prover_equals(prover, goal.constant, goal.differs));
    return prover_ask(prover, (Question){.terms = &wanted, .count = 1}, budget, found, error);
}

Answer prover_find(Prover *prover, Goal goal, const Budget *budget, Filling **found, GError **error)
{
    /* Elimination meets the rules only as part of a row. */
    if (prover->elimination && prover->rows->len) {
        Answer answer = elimination_find(prover->elimination, prover->rows, goal, budget, found);
        if (answer != ANSWER_STALLED)
            return answer;
        g_clear_pointer(&prover->elimination, elimination_free);
    }
    guint mark = prover->scratch->len;
    Answer answer = ask_for_goal(prover, goal, budget, found, error);
    if (answer == ANSWER_FOUND && found)
        round_reals(prover, goal, found);
    prover_sweep(prover, mark);
    return answer;
}
