#include "precedence/e.h"

#include <math.h>
#include <string.h>

#include "error.h"
#include "precedence/tokens.h"

/* E takes time cubic in a precedence's length to set it up. */
enum { LONGEST_PRECEDENCE = 200, CLAUSIFY_SECONDS = 60 };
enum { EXIT_PROOF = 0, EXIT_SATISFIABLE = 1, EXIT_SYNTAX = 3 };

/* It orders terms by LPO, since E's usual weights for KBO leave a precedence little say. */
static const char *const reference_strategy[] = {
    "--simul-paramod",
    "--forward-context-sr",
    "--destructive-er-aggressive",
    "--destructive-er",
    "--strong-destructive-er",
    "--presat-simplify",
    "-F1",
    "-WSelectMaxLComplexAvoidPosPred",
    "-tLPO4",
    ("-H(1*ConjectureRelativeSymbolWeight(SimulateSOS,0.5,100,100,100,100,1.5,1.5,1),"
     "4*ConjectureRelativeSymbolWeight(ConstPrio,0.1,100,100,100,100,1.5,1.5,1.5),"
     "1*FIFOWeight(PreferProcessed),"
     "1*ConjectureRelativeSymbolWeight(PreferNonGoals,0.5,100,100,100,100,1.5,1.5,1),"
     "4*Refinedweight(SimulateSOS,3,2,2,1.5,2))"),
    NULL,
};

static void add_all(GPtrArray *arguments, const char *const *words)
{
    for (; *words; words++)
        g_ptr_array_add(arguments, g_strdup(*words));
}

static bool complain(const Ending *ending, GError **error)
{
    g_autofree char *message = output_after(ending->output, "eprover: ");
    if (message && g_str_has_prefix(message, "<stdin>:"))
        return fail(error, REPSEL_ERROR_INPUT, "line %s", message + strlen("<stdin>:"));
    return fail(error, REPSEL_ERROR_SOLVER, "E failed: %s",
                message          ? message
                : ending->signal ? g_strsignal(ending->signal)
                                 : "it gave no answer");
}

static GBytes *clausify(GBytes *formulas, const RepselProver *options, GError **error)
{
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    add_all(arguments, (const char *[]){"--cnf", "--no-preprocessing", "--free-numbers", "-s",
                                        "--tstp-format", NULL});
    RepselProver patient = *options;
    patient.seconds = MAX(options->seconds, CLAUSIFY_SECONDS);
    g_auto(Ending) ending = {0};
    if (!prover_launch(&patient, arguments, formulas, &ending, error))
        return NULL;
    if (ending.exit_code != 0 || !strstr(ending.output, "CNFization successful")) {
        complain(&ending, error);
        return NULL;
    }
    return g_bytes_new(ending.output, strlen(ending.output));
}

/* Greatest first. E places numbers and distinct objects itself. */
static char *spell_precedence(const RepselProblem *problem, const int *precedence)
{
    GString *text = g_string_new(NULL);
    int count = 0;
    for (int k = problem->n_symbols - 1; k >= 0 && count < LONGEST_PRECEDENCE; k--) {
        const char *name = problem->symbols[precedence[k]].name;
        Token token = token_plain(lexer_on(name, strlen(name)).token);
        if (token.kind == TOKEN_WORD && token.text[0] != '$')
            g_string_append_printf(text, "%s%.*s", count++ ? ">" : "", token.length, token.text);
    }
    return g_string_free(text, FALSE);
}

static bool attempt(const RepselProblem *problem, const RepselProver *options,
                    const int *precedence, RepselAttempt *result, GError **error)
{
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    add_all(arguments, (const char *[]){"-s", "--print-statistics", "--tstp-format", NULL});
    g_ptr_array_add(arguments, g_strdup_printf("--tb-insert-limit=%d", options->limit));
    g_ptr_array_add(arguments, g_strdup_printf("--cpu-limit=%.0f", ceil(options->seconds)));
    add_all(arguments, reference_strategy);
    g_autofree char *chain = precedence ? spell_precedence(problem, precedence) : NULL;
    if (!precedence || problem->n_symbols > LONGEST_PRECEDENCE)
        g_ptr_array_add(arguments, g_strdup("-Ginvfreq"));
    if (chain && *chain)
        g_ptr_array_add(arguments, g_strconcat("--precedence=", chain, NULL));

    g_auto(Ending) ending = {0};
    if (!prover_launch(options, arguments, problem->text, &ending, error))
        return false;
    g_autofree char *status = output_after(ending.output, "# SZS status ");
    g_autofree char *effort =
        output_after(ending.output, "# Processed clauses                    :");
    if (!status && !ending.stopped)
        return complain(&ending, error);
    result->status = g_intern_string(status ? status : "Timeout");
    result->proved = ending.exit_code == EXIT_PROOF;
    result->effort = effort ? (int)g_ascii_strtoll(effort, NULL, 10) : -1;
    result->seconds = ending.seconds;
    return true;
}

const ProverKind e_prover = {"e", "eprover", "invfreq", 300000, clausify, attempt};
