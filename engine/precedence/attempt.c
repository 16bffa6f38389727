#include "precedence/attempt.h"

#include <string.h>

#include "precedence/problem.h"

static bool is_among(const char *status, const char *const *statuses)
{
    return status && g_strv_contains(statuses, status);
}

bool status_is_satisfiable(const char *status)
{
    return is_among(status, (const char *[]){"Satisfiable", "CounterSatisfiable", NULL});
}

/* The provers take numbers and most $-words as any other symbol, so their models may be none. */
static bool has_fixed_meanings(const RepselProblem *problem)
{
    for (int s = 0; s < problem->n_symbols; s++)
        if (problem->symbols[s].name[0] == '$' || symbol_is_number(&problem->symbols[s]))
            return true;
    return false;
}

static const char *find_szs(const ProverKind *kind, const char *output, const char *what)
{
    g_autofree char *start = g_strconcat(kind->comment, "SZS ", what, NULL);
    return output_find(output, start);
}

/* An answer counts only if the exit code bears it out. NULL if there is none. */
static const char *status_of(const ProverKind *kind, const RepselProblem *problem,
                             const Ending *ending)
{
    if (ending->stopped)
        return "Timeout";
    const char *rest = find_szs(kind, ending->output, "status ");
    g_autofree char *said = rest ? g_strndup(rest, strcspn(rest, " \r\n")) : NULL;
    if (ending->exit_code == 0 &&
        is_among(said, (const char *[]){"Unsatisfiable", "Theorem", "ContradictoryAxioms", NULL}))
        return problem->has_conjecture ? "Theorem" : "Unsatisfiable";
    if (ending->exit_code != kind->satisfiable_code || !status_is_satisfiable(said))
        return kind->shortfall(ending->output);
    if (has_fixed_meanings(problem))
        return "GaveUp";
    return problem->has_conjecture ? "CounterSatisfiable" : "Satisfiable";
}

static int statistic(const char *output, const char *start, int otherwise)
{
    const char *rest = start ? output_find(output, start) : NULL;
    gint64 count = rest ? g_ascii_strtoll(rest + strspn(rest, " :|"), NULL, 10) : otherwise;
    return (int)CLAMP(count, otherwise, G_MAXINT);
}

static bool read_answer(const ProverKind *kind, const RepselProblem *problem, const Ending *ending,
                        RepselAttempt *attempt, GError **error)
{
    const char *status = status_of(kind, problem, ending);
    if (!status)
        return prover_fail(kind, ending, error);
    attempt->status = g_intern_string(status);
    attempt->proved = is_among(status, (const char *[]){"Unsatisfiable", "Theorem", NULL});
    attempt->effort = statistic(ending->output, kind->effort, -1);
    attempt->work = statistic(ending->output, kind->work, 0);
    attempt->seconds += ending->seconds;
    return true;
}

/* The lines between the two markers. */
static char *proof_in(const ProverKind *kind, const char *output)
{
    const char *start = find_szs(kind, output, "output start"),
               *end = find_szs(kind, output, "output end");
    if (!start || end < start)
        return NULL;
    start = strchr(start, '\n') + 1;
    return g_strndup(start, g_strrstr_len(output, end - output, "\n") + 1 - start);
}

/* A precedence that would take up most of the time gives way to the prover's own. */
static RepselAdvice *advise_in_time(const RepselProblem *problem, const RepselProver *options,
                                    const int *precedence, GError **error)
{
    RepselAdvice *advice = repsel_advise(problem, options, precedence, false, error);
    if (!advice || advice->setup_seconds <= options->seconds / 2)
        return advice;
    repsel_advice_free(advice);
    advice = repsel_advise(problem, options, NULL, false, error);
    if (advice)
        advice->omitted = problem->n_symbols;
    return advice;
}

bool attempt_with_proof(const RepselProblem *problem, const RepselProver *prover,
                        const int *precedence, RepselAttempt *attempt, char **proof, GError **error)
{
    RepselProver options = *prover;
    const ProverKind *kind = prover_kind(&options, error);
    g_autoptr(RepselAdvice) advice =
        kind ? advise_in_time(problem, &options, precedence, error) : NULL;
    if (!advice)
        return false;
    *attempt =
        (RepselAttempt){.effort = -1, .seconds = advice->seconds, .omitted = advice->omitted};

    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_autofree char *limit = g_strdup_printf("%s%d", kind->limit_option, options.limit);
    g_auto(GStrv) limiting = g_strsplit(limit, " ", -1);
    if (options.limit != NO_LIMIT)
        g_strv_builder_addv(arguments, (const char **)limiting);
    g_strv_builder_addv(arguments, (const char **)kind->strategy);
    g_strv_builder_addv(arguments, (const char **)advice->arguments);
    if (proof)
        g_strv_builder_addv(arguments, (const char **)kind->proving);
    g_auto(Ending) ending = {};
    if (!prover_launch(kind, &options, arguments, advice->clauses, advice->files, &ending, error) ||
        !read_answer(kind, problem, &ending, attempt, error)) {
        prover_blame_clause(problem, error);
        return false;
    }
    if (proof && attempt->proved)
        *proof = proof_in(kind, ending.output);
    return true;
}

bool repsel_attempt(const RepselProblem *problem, const RepselProver *prover, const int *precedence,
                    RepselAttempt *attempt, GError **error)
{
    return attempt_with_proof(problem, prover, precedence, attempt, NULL, error);
}

bool attempt_automatically(const RepselProblem *problem, const RepselProver *prover,
                           RepselAttempt *attempt, GError **error)
{
    RepselProver options = *prover;
    const ProverKind *kind = prover_kind(&options, error);
    g_autoptr(GBytes) content = kind ? repsel_file_read(problem->path, error) : NULL;
    g_autoptr(Source) source = content ? source_read(problem->path, content, error) : NULL;
    if (!source)
        return false;
    g_autoptr(GBytes) formulas = source_text(source);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_addv(arguments, (const char **)kind->automatic);
    g_auto(Ending) ending = {};
    *attempt = (RepselAttempt){.effort = -1};
    return prover_launch(kind, &options, arguments, formulas, NULL, &ending, error) &&
           read_answer(kind, problem, &ending, attempt, error);
}
