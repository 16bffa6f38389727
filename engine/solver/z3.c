/* Clauses on Z3's SAT core. */
#include <limits.h>
#include <string.h>

#include "solver/backend.h"
#include "solver/z3_call.h"

typedef struct {
    Z3_context context;
    Z3_solver solver;
    Z3_model model;
    Watchdog *watchdog;
    GPtrArray *terms;  /* variable v at 2v, its negation at 2v + 1 */
    GPtrArray *clause; /* scratch */
    char *failure;     /* the first error: Z3 forgets one at its next call */
} Z3;

static bool healthy(Z3 *z3)
{
    Z3_error_code code = Z3_get_error_code(z3->context);
    if (code != Z3_OK && !z3->failure)
        z3->failure = g_strdup(Z3_get_error_msg(z3->context, code));
    return !z3->failure;
}

static void *z3_create(guint32 seed)
{
    Z3 *z3 = g_new0(Z3, 1);
    Z3_config config = Z3_mk_config();
    z3->context = Z3_mk_context(config);
    Z3_del_config(config);
    Z3_set_error_handler(z3->context, NULL); /* the default one exits */
    z3->solver = Z3_mk_solver_for_logic(z3->context, Z3_mk_string_symbol(z3->context, "QF_FD"));
    Z3_solver_inc_ref(z3->context, z3->solver);
    z3->watchdog = watchdog_new();
    z3->terms = g_ptr_array_new();
    z3->clause = g_ptr_array_new();
    z3_configure(z3->context, z3->solver, "random_seed", seed);
    /* Z3 would simplify the formula at the start of every check, which takes longer than most of
     * our searches do. */
    z3_configure(z3->context, z3->solver, "simplify.delay", 30000);
    return z3;
}

static void forget_model(Z3 *z3)
{
    if (z3->model)
        Z3_model_dec_ref(z3->context, z3->model);
    z3->model = NULL;
}

static void z3_clear(void *self)
{
    Z3 *z3 = self;
    forget_model(z3);
    Z3_solver_reset(z3->context, z3->solver);
}

static void z3_destroy(void *self)
{
    Z3 *z3 = self;
    watchdog_free(z3->watchdog);
    forget_model(z3);
    Z3_solver_dec_ref(z3->context, z3->solver);
    Z3_del_context(z3->context);
    g_ptr_array_unref(z3->terms);
    g_ptr_array_unref(z3->clause);
    g_free(z3->failure);
    g_free(z3);
}

/* NULL after a failure. */
static Z3_ast term_of(Z3 *z3, Lit lit)
{
    guint slot = 2 * ABS(lit);
    while (z3->terms->len <= slot) {
        if (z3->failure)
            return NULL;
        Z3_symbol name = Z3_mk_int_symbol(z3->context, (int)z3->terms->len / 2);
        Z3_ast variable = Z3_mk_const(z3->context, name, Z3_mk_bool_sort(z3->context));
        Z3_ast negation = healthy(z3) ? Z3_mk_not(z3->context, variable) : NULL;
        if (!healthy(z3))
            return NULL;
        g_ptr_array_add(z3->terms, variable);
        g_ptr_array_add(z3->terms, negation);
    }
    return z3->terms->pdata[slot + (lit < 0)];
}

/* Good until the next call. */
static const Z3_ast *terms_of(Z3 *z3, const Lit *lits, int count)
{
    g_ptr_array_set_size(z3->clause, count);
    for (int k = 0; k < count; k++)
        z3->clause->pdata[k] = term_of(z3, lits[k]);
    return (Z3_ast *)z3->clause->pdata;
}

static void z3_add(void *self, const Lit *lits, int count)
{
    Z3 *z3 = self;
    const Z3_ast *terms = terms_of(z3, lits, count);
    if (z3->failure)
        return;
    Z3_ast clause = count == 0   ? Z3_mk_false(z3->context)
                    : count == 1 ? terms[0]
                                 : Z3_mk_or(z3->context, count, terms);
    if (healthy(z3))
        Z3_solver_assert(z3->context, z3->solver, clause);
    healthy(z3);
}

static Answer z3_solve(void *self, const Lit *assumptions, int count, const Budget *budget,
                       GError **error)
{
    Z3 *z3 = self;
    forget_model(z3);
    z3_configure(z3->context, z3->solver, "max_conflicts",
                 budget->conflicts ? budget->conflicts : UINT_MAX);
    const Z3_ast *assumed = terms_of(z3, assumptions, count);
    if (z3->failure)
        return z3_failed(z3->failure, error);

    Answer answer = z3_check(z3->watchdog, z3->context, z3->solver, assumed, count, budget, error);
    if (answer == ANSWER_FOUND) {
        z3->model = Z3_solver_get_model(z3->context, z3->solver);
        if (!healthy(z3))
            return z3_failed(z3->failure, error);
        Z3_model_inc_ref(z3->context, z3->model);
    }
    if (answer != ANSWER_STALLED)
        return answer;
    const char *reason = Z3_solver_get_reason_unknown(z3->context, z3->solver);
    return strstr(reason, "conflicts") ? ANSWER_STALLED : z3_failed(reason, error);
}

static bool z3_value(void *self, int variable)
{
    Z3 *z3 = self;
    Z3_ast term = term_of(z3, variable);
    if (!term)
        return false;
    Z3_func_decl name = Z3_get_app_decl(z3->context, Z3_to_app(z3->context, term));
    /* The model leaves out a variable whose value does not matter. */
    Z3_ast value = Z3_model_get_const_interp(z3->context, z3->model, name);
    return value && Z3_get_bool_value(z3->context, value) == Z3_L_TRUE;
}

const Backend z3_backend = {z3_create, z3_clear, z3_destroy, z3_add, z3_solve, z3_value};
