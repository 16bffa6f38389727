/* One run of a prover on a problem, and what its answer means. */
#pragma once

#include "precedence/prover.h"

/* As repsel_attempt. If `proof` is not NULL, it gets any that is found. */
bool attempt_with_proof(const RepselProblem *problem, const RepselProver *prover,
                        const int *precedence, RepselAttempt *attempt, char **proof,
                        GError **error);
/* The prover in its automatic mode, on the problem's formulas as they were before clausification.
 */
bool attempt_automatically(const RepselProblem *problem, const RepselProver *prover,
                           RepselAttempt *attempt, GError **error);

bool status_is_satisfiable(const char *status);
