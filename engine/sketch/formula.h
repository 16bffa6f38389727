/* A script as a term of Z3's. It has a context of its own, which one thread at a time may use. */
#pragma once

#include <z3.h>

#include "sketch/script.h"
#include "sketch/value.h"

typedef struct {
    const Script *script;
    Z3_context context; /* counts references, and has no error handler */
    Z3_ast *constants;  /* as in the script */
    /* All the assertions hold, and not by way of a division by zero, which SMT-LIB leaves open.
     * Values for the constants therefore decide it. */
    Z3_ast holds;
} Formula;

/* The script must outlive it. */
Formula *formula_new(const Script *script, GError **error);
void formula_free(Formula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Formula, formula_free)

/* A value for the script's constant of that index, as a term that the caller holds a reference to.
 */
Z3_ast formula_term_of(const Formula *formula, int constant, const Value *value);
/* That constant's value in a model, which is made up if the model has none. An irrational one
 * becomes a fraction close to it, which need not satisfy what the model does. */
Value formula_value_in(const Formula *formula, Z3_model model, int constant);
