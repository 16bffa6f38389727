/* First-order problems for the tests. */
#pragma once

#include "support.h"

/* Writes a text file in the scratch folder, and returns its path. */
const char *scratch_print(const char *name, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Reads TPTP as if it were the scratch folder's problem.p. */
RepselProblem *problem_try(const char *text, GError **error);
/* The same for a sound problem. */
RepselProblem *problem_of(const char *text);

/* Writes `count` small problems, on which E's effort depends on the precedence, and names them in
 * the scratch folder's `list`. */
void write_group_problems(const char *list, int count);
