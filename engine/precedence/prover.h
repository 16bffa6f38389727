/* What repsel needs from a kind of prover. Each is a file, and a line in the list in prover.c. */
#pragma once

#include "precedence/child.h"

/* A limit on work that stands for none. */
enum { NO_LIMIT = G_MAXINT };

/* The lists of arguments end with NULL. */
typedef struct {
    const char *name;         /* "e" */
    const char *title;        /* "E" */
    const char *program;      /* "eprover" */
    int limit;                /* on its work under the reference strategy, in its own unit */
    double seconds;           /* in which it mostly reaches that limit */
    int brief_limit;          /* which it mostly reaches in a fraction of a second */
    const char *limit_option; /* up to the number; a space starts another argument */

    const char *const *always; /* to read TPTP, and to report what `effort` finds */
    const char *const *clausifying, *const *strategy, *const *proving;
    const char *const *automatic; /* its best without repsel */

    const char *comment;    /* what its own lines begin with */
    const char *effort;     /* the start of the line that counts its iterations */
    const char *work;       /* of one that counts what the limit is on; NULL if that is the same */
    const char *clausified; /* and of one that shows that it has clausified; "" if none does */
    int satisfiable_code;
    /* The status for an output that tells of a limit or of giving up; else NULL. */
    const char *(*shortfall)(const char *output);
    /* Its objection, as "line N: ..." if that is to a line of its input; NULL if it has none. */
    char *(*objection)(const char *output);
    /* Adds to the arguments, and amends the rest of the advice. A NULL precedence stands for its
     * own ordering by frequency. */
    bool (*advise)(const RepselProblem *problem, const RepselProver *options, const int *precedence,
                   GStrvBuilder *arguments, RepselAdvice *advice, GError **error);
} ProverKind;

/* Also fills in the options' defaults. */
const ProverKind *prover_kind(RepselProver *options, GError **error);

/* Runs the options' program with the arguments that it always takes and those so far, on a problem
 * and an advice's files, if any. */
bool prover_launch(const ProverKind *kind, const RepselProver *options, GStrvBuilder *arguments,
                   GBytes *input, char *const *files, Ending *ending, GError **error);
/* The same for a step that comes before any attempt: it has more time, and running out is an error.
 */
bool prover_prepare(const ProverKind *kind, const RepselProver *options, GStrvBuilder *arguments,
                    GBytes *input, Ending *ending, GError **error);
/* Fails with why the prover gave no answer. */
bool prover_fail(const ProverKind *kind, const Ending *ending, GError **error);
/* Makes "line N: ..." in an error quote that line of the problem's clauses. */
void prover_blame_clause(const RepselProblem *problem, GError **error);

/* Clauses for the formulas, with the errors of a line of them as "line N: ...". */
GBytes *prover_clausify(const ProverKind *kind, GBytes *formulas, const RepselProver *options,
                        double *seconds, GError **error);

/* What follows `start` in the first line that begins with it; NULL if none does. */
const char *output_find(const char *output, const char *start);
/* The same up to the end of that line, trimmed. */
char *output_after(const char *output, const char *start);
