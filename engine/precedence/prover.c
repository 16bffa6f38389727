#include "precedence/prover.h"

#include <string.h>

#include "choice.h"
#include "error.h"
#include "precedence/e.h"
#include "precedence/problem.h"
#include "precedence/vampire.h"

enum { USUAL_MEGABYTES = 4096, WALL_TO_CPU = 10, SECONDS_TO_PREPARE = 60, LONGEST_QUOTE = 100 };

typedef struct {
    const char *name;
    const ProverKind *kind;
} Entry;

static const Entry provers[] = {{"e", &e_prover}, {"vampire", &vampire_prover}, {}};

const ProverKind *prover_kind(RepselProver *options, GError **error)
{
    const Entry *entry = CHOICE("prover", options->name, provers, error);
    if (!entry)
        return NULL;
    const ProverKind *kind = entry->kind;
    options->name = kind->name;
    options->program = options->program ? options->program : kind->program;
    options->limit = options->limit ? options->limit : kind->limit;
    options->seconds = options->seconds > 0 ? options->seconds : kind->seconds;
    options->megabytes = options->megabytes > 0 ? options->megabytes : USUAL_MEGABYTES;
    return kind;
}

/* A prover that hangs spends no CPU time, so there is always a deadline too. */
static Budget budget_for(const RepselProver *options, double seconds)
{
    gint64 usual =
        g_get_monotonic_time() + (gint64)(WALL_TO_CPU * MAX(seconds, 0.1) * G_USEC_PER_SEC);
    return (Budget){.deadline = options->deadline ? MIN(options->deadline, usual) : usual,
                    .cancelled = options->cancelled};
}

bool prover_launch(const ProverKind *kind, const RepselProver *options, GStrvBuilder *arguments,
                   GBytes *input, char *const *files, Ending *ending, GError **error)
{
    g_auto(GStrv) rest = g_strv_builder_end(arguments);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, options->program);
    g_strv_builder_addv(builder, (const char **)kind->always);
    g_strv_builder_addv(builder, (const char **)rest);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    double seconds = MIN(options->seconds, G_MAXINT / WALL_TO_CPU);
    Launch launch = {(const char *const *)argv,
                     input,
                     {files ? files[0] : NULL, files ? files[1] : NULL},
                     seconds,
                     options->megabytes,
                     budget_for(options, seconds)};
    g_autoptr(GError) cause = NULL;
    if (child_run(&launch, ending, &cause))
        return true;
    if (g_error_matches(cause, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
        return fail(error, REPSEL_ERROR_PROVER,
                    "the prover %s is not installed, or not on the PATH", options->program);
    return fail(error, REPSEL_ERROR_PROVER, "%s", cause->message);
}

bool prover_prepare(const ProverKind *kind, const RepselProver *options, GStrvBuilder *arguments,
                    GBytes *input, Ending *ending, GError **error)
{
    RepselProver patient = *options;
    patient.seconds = MAX(options->seconds, SECONDS_TO_PREPARE);
    return prover_launch(kind, &patient, arguments, input, NULL, ending, error) &&
           (!ending->stopped ||
            fail(error, REPSEL_ERROR_LIMIT, "%s was stopped before it had prepared the problem",
                 kind->title));
}

bool prover_fail(const ProverKind *kind, const Ending *ending, GError **error)
{
    if (g_strcmp0(kind->shortfall(ending->output), "MemoryOut") == 0)
        return fail(error, REPSEL_ERROR_LIMIT, "%s ran out of memory", kind->title);
    if (ending->flooded)
        return fail(error, REPSEL_ERROR_SOLVER, "%s would not stop printing", kind->title);
    if (ending->signal)
        return fail(error, REPSEL_ERROR_SOLVER, "%s was ended by signal %d (%s)", kind->title,
                    ending->signal, g_strsignal(ending->signal));
    g_autofree char *objection = kind->objection(ending->output);
    if (objection)
        return fail(error, REPSEL_ERROR_INPUT, "%s", objection);
    g_autofree char *first = output_after(ending->output + strspn(ending->output, " \n"), "");
    return fail(error, REPSEL_ERROR_SOLVER, "%s gave no answer and exit code %d%s%.*s", kind->title,
                ending->exit_code, *first ? "; it said: " : "", LONGEST_QUOTE, first);
}

void prover_blame_clause(const RepselProblem *problem, GError **error)
{
    if (!error || !*error || !g_str_has_prefix((*error)->message, "line "))
        return;
    char *rest;
    guint64 number = g_ascii_strtoull((*error)->message + strlen("line "), &rest, 10);
    gsize size;
    const char *bytes = g_bytes_get_data(problem->text, &size);
    g_autofree char *text = g_strndup(bytes, size);
    g_autofree char *start = g_strdup_printf("cnf(f%" G_GUINT64_FORMAT ",", number);
    g_autofree char *clause = output_after(text, start);
    char *message =
        g_strdup_printf("clause %" G_GUINT64_FORMAT " (%.*s)%s", number,
                        clause ? MIN((int)strlen(clause) - (int)strlen(")."), LONGEST_QUOTE) : 0,
                        clause ? clause : "", rest);
    g_free((*error)->message);
    (*error)->message = message;
}

GBytes *prover_clausify(const ProverKind *kind, GBytes *formulas, const RepselProver *options,
                        double *seconds, GError **error)
{
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_addv(arguments, (const char **)kind->clausifying);
    g_auto(Ending) ending = {};
    if (!prover_prepare(kind, options, arguments, formulas, &ending, error))
        return NULL;
    if (ending.exit_code != 0 || !output_find(ending.output, kind->clausified)) {
        prover_fail(kind, &ending, error);
        return NULL;
    }
    *seconds = ending.seconds;
    return g_string_free_to_bytes(g_string_append_c(g_string_new(ending.output), '\n'));
}

const char *output_find(const char *output, const char *start)
{
    for (const char *found = output; (found = strstr(found, start)); found++)
        if (found == output || found[-1] == '\n')
            return found + strlen(start);
    return NULL;
}

char *output_after(const char *output, const char *start)
{
    const char *found = output_find(output, start);
    return found ? g_strstrip(g_strndup(found, strcspn(found, "\n"))) : NULL;
}

RepselAdvice *repsel_advise(const RepselProblem *problem, const RepselProver *prover,
                            const int *precedence, bool for_file, GError **error)
{
    RepselProver options = *prover;
    const ProverKind *kind = prover_kind(&options, error);
    if (!kind)
        return NULL;
    g_autoptr(RepselAdvice) advice = g_new(RepselAdvice, 1);
    *advice = (RepselAdvice){.strategy = kind->strategy,
                             .clauses = g_bytes_ref(problem->text),
                             .fits_file = for_file && !problem->clausified &&
                                          !problem_cnf(problem)->reads_otherwise};
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    if (!kind->advise(problem, &options, precedence, arguments, advice, error)) {
        prover_blame_clause(problem, error);
        return NULL;
    }
    advice->arguments = g_strv_builder_end(arguments);
    return g_steal_pointer(&advice);
}

void repsel_advice_free(RepselAdvice *advice)
{
    g_strfreev(advice->arguments);
    g_free(advice->files[0]);
    g_free(advice->files[1]);
    g_bytes_unref(advice->clauses);
    g_free(advice);
}
