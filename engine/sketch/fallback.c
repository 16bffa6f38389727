#include "sketch/fallback.h"

#include "sketch/formula.h"
#include "sketch/terms.h"

struct Fallback {
    const Script *script;
    const Rows *rows;
    GMutex turn;
    Formula *formula;
};

Fallback *fallback_new(const Script *script, const Rows *rows)
{
    Fallback *fallback = g_new(Fallback, 1);
    *fallback = (Fallback){.script = script, .rows = rows};
    g_mutex_init(&fallback->turn);
    return fallback;
}

void fallback_free(Fallback *fallback)
{
    g_clear_pointer(&fallback->formula, formula_free);
    g_mutex_clear(&fallback->turn);
    g_free(fallback);
}

static bool formula_holds(const Formula *formula, const Value *values)
{
    Z3_context context = formula->context;
    Z3_model model = Z3_mk_model(context);
    Z3_model_inc_ref(context, model);
    for (int k = 0; k < formula->script->n_constants; k++) {
        Z3_ast term = formula_term_of(formula, k, &values[k]);
        Z3_add_const_interp(context, model, term_operator(context, formula->constants[k]), term);
        Z3_dec_ref(context, term);
    }
    Z3_ast verdict;
    bool holds = Z3_model_eval(context, model, formula->holds, true, &verdict) &&
                 Z3_get_bool_value(context, verdict) == Z3_L_TRUE;
    Z3_model_dec_ref(context, model);
    return holds;
}

bool fallback_holds(Fallback *fallback, const Value *values, int row)
{
    const Rows *rows = fallback->rows;
    g_autofree Value *all = g_memdup2(values, fallback->script->n_constants * sizeof *values);
    for (const Column *column = rows->columns; column < rows->columns + rows->n_columns; column++)
        all[column->constant] = column_value(column, row);
    g_mutex_lock(&fallback->turn);
    if (!fallback->formula)
        fallback->formula = formula_new(fallback->script, NULL);
    bool holds = fallback->formula && formula_holds(fallback->formula, all);
    g_mutex_unlock(&fallback->turn);
    return holds;
}
