/* What every use of a Z3 solver needs. */
#pragma once

#include <z3.h>

#include "solver/watchdog.h"

void z3_configure(Z3_context context, Z3_solver solver, const char *name, unsigned value);

/* Stops when the budget says so; limits on work are the caller's to configure. ANSWER_STALLED is
 * Z3's "unknown", whatever its reason. */
Answer z3_check(Watchdog *watchdog, Z3_context context, Z3_solver solver, const Z3_ast *assumptions,
                int count, const Budget *budget, GError **error);

/* Sets the error, and returns ANSWER_FAILED. */
Answer z3_failed(const char *cause, GError **error);
