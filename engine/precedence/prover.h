/* What repsel needs from a kind of prover. Each is a file, and a line in the list in prover.c. */
#pragma once

#include "precedence/child.h"

typedef struct {
    const char *name;      /* "e" */
    const char *program;   /* "eprover" */
    const char *heuristic; /* its usual way to order symbols, by how often they occur */
    int limit;             /* on its work under the reference strategy, in its own unit */
    /* Clauses for the formulas, with the errors of a line of them as "line N: ...". */
    GBytes *(*clausify)(GBytes *formulas, const RepselProver *options, GError **error);
    /* As repsel_attempt, with every default of the options filled in. */
    bool (*attempt)(const RepselProblem *problem, const RepselProver *options,
                    const int *precedence, RepselAttempt *attempt, GError **error);
} ProverKind;

/* Also fills in the options' defaults. */
const ProverKind *prover_kind(RepselProver *options, GError **error);

/* Runs the options' program with these arguments and a problem on its standard input. */
bool prover_launch(const RepselProver *options, GPtrArray *arguments, GBytes *input, Ending *ending,
                   GError **error);
/* The rest of the first line that holds `label`, trimmed; NULL if none does. */
char *output_after(const char *output, const char *label);
