#include "solver/z3_call.h"

#include "error.h"

void z3_configure(Z3_context context, Z3_solver solver, const char *name, unsigned value)
{
    Z3_params params = Z3_mk_params(context);
    Z3_params_inc_ref(context, params);
    Z3_params_set_uint(context, params, Z3_mk_string_symbol(context, name), value);
    /* Signals belong to the program that uses the library. */
    Z3_params_set_bool(context, params, Z3_mk_string_symbol(context, "ctrl_c"), false);
    Z3_solver_set_params(context, solver, params);
    Z3_params_dec_ref(context, params);
}

typedef struct {
    Z3_context context;
    Z3_solver solver;
} Call;

/* Z3_interrupt would be wrong here: outside a check it makes the context drop later assertions. */
static void interrupt(void *data)
{
    const Call *call = data;
    Z3_solver_interrupt(call->context, call->solver);
}

Answer z3_failed(const char *cause, GError **error)
{
    g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_SOLVER, "Z3 gave up: %s", cause);
    return ANSWER_FAILED;
}

Answer z3_check(Watchdog *watchdog, Z3_context context, Z3_solver solver, const Z3_ast *assumptions,
                int count, const Budget *budget, GError **error)
{
    Call call = {context, solver};
    watchdog_start(watchdog, budget, interrupt, &call);
    Z3_lbool verdict = Z3_solver_check_assumptions(context, solver, count, assumptions);
    /* An interrupted solver may answer anything. */
    if (watchdog_stop(watchdog))
        return ANSWER_STOPPED;
    Z3_error_code code = Z3_get_error_code(context);
    if (code != Z3_OK)
        return z3_failed(Z3_get_error_msg(context, code), error);
    return verdict == Z3_L_TRUE    ? ANSWER_FOUND
           : verdict == Z3_L_FALSE ? ANSWER_NONE
                                   : ANSWER_STALLED;
}
