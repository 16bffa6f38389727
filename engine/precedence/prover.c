#include "precedence/prover.h"

#include <math.h>
#include <string.h>

#include "choice.h"
#include "error.h"
#include "precedence/e.h"

enum { USUAL_MEGABYTES = 4096, WALL_TO_CPU = 10 };

typedef struct {
    const char *name;
    const ProverKind *kind;
} Entry;

static const Entry provers[] = {{"e", &e_prover}, {0}};

const ProverKind *prover_kind(RepselProver *options, GError **error)
{
    const Entry *entry = CHOICE("prover", options->name, provers, error);
    if (!entry)
        return NULL;
    const ProverKind *kind = entry->kind;
    options->name = kind->name;
    options->program = options->program ? options->program : kind->program;
    options->limit = options->limit ? options->limit : kind->limit;
    options->seconds = options->seconds > 0 ? options->seconds : 1;
    options->megabytes = options->megabytes > 0 ? options->megabytes : USUAL_MEGABYTES;
    return kind;
}

/* A prover keeps to its own limit on CPU time. Ours are for one that does not, or that hangs. */
bool prover_launch(const RepselProver *options, GPtrArray *arguments, GBytes *input, Ending *ending,
                   GError **error)
{
    g_ptr_array_insert(arguments, 0, g_strdup(options->program));
    g_ptr_array_add(arguments, NULL);
    double seconds = MIN(options->seconds, G_MAXINT / WALL_TO_CPU);
    gint64 deadline = g_get_monotonic_time() + (gint64)(WALL_TO_CPU * seconds * G_USEC_PER_SEC);
    Launch launch = {(const char *const *)arguments->pdata,
                     input,
                     (int)ceil(seconds) + 2,
                     options->megabytes,
                     {.deadline = deadline, .cancelled = options->cancelled}};
    g_autoptr(GError) cause = NULL;
    if (child_run(&launch, ending, &cause))
        return true;
    if (g_error_matches(cause, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
        return fail(error, REPSEL_ERROR_PROVER,
                    "the prover %s is not installed, or not on the PATH", options->program);
    return fail(error, REPSEL_ERROR_PROVER, "%s", cause->message);
}

char *output_after(const char *output, const char *label)
{
    const char *found = strstr(output, label);
    if (!found)
        return NULL;
    found += strlen(label);
    return g_strstrip(g_strndup(found, strcspn(found, "\n")));
}

bool repsel_attempt(const RepselProblem *problem, const RepselProver *prover, const int *precedence,
                    RepselAttempt *attempt, GError **error)
{
    RepselProver options = *prover;
    const ProverKind *kind = prover_kind(&options, error);
    *attempt = (RepselAttempt){.effort = -1};
    return kind && kind->attempt(problem, &options, precedence, attempt, error);
}
