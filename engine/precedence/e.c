#include "precedence/e.h"

#include <math.h>
#include <string.h>

#include "precedence/problem.h"

/* Linux takes no argument of 128 KiB. */
enum { LONGEST_CHAIN = 130000 };

/* Given any precedence, E closes a relation over all symbols, in this time by their number cubed.
 */
static constexpr double setup_seconds = 4e-9;

/* It orders terms by LPO, since E's usual weights for KBO leave a precedence little say. */
static const char ordering[] = "-tLPO4", own_order[] = "-Ginvfreq";
static const char *const strategy[] = {
    "--simul-paramod",
    "--forward-context-sr",
    "--destructive-er-aggressive",
    "--destructive-er",
    "--strong-destructive-er",
    "--presat-simplify",
    "-F1",
    "-WSelectMaxLComplexAvoidPosPred",
    ("-H(1*ConjectureRelativeSymbolWeight(SimulateSOS,0.5,100,100,100,100,1.5,1.5,1),"
     "4*ConjectureRelativeSymbolWeight(ConstPrio,0.1,100,100,100,100,1.5,1.5,1.5),"
     "1*FIFOWeight(PreferProcessed),"
     "1*ConjectureRelativeSymbolWeight(PreferNonGoals,0.5,100,100,100,100,1.5,1.5,1),"
     "4*Refinedweight(SimulateSOS,3,2,2,1.5,2))"),
    NULL,
};

static const char *shortfall(const char *output)
{
    if (output_find(output, "# Failure: Resource limit exceeded (memory)"))
        return "MemoryOut";
    if (output_find(output, "# Failure: Resource limit exceeded (time)"))
        return "Timeout";
    if (output_find(output, "# SZS status ResourceOut"))
        return "ResourceOut";
    return output_find(output, "# SZS status GaveUp") ? "GaveUp" : NULL;
}

/* E's column is one of the text that we made for it, and its list of what it expects is long. */
static char *objection(const char *output)
{
    g_autofree char *message = output_after(output, "eprover: ");
    if (!message)
        return NULL;
    g_auto(GStrv) parts =
        g_regex_split_simple("^<stdin>:(\\d+):\\(Column \\d+\\):(?:\\(just read '(.*?)'\\):)? *",
                             message, G_REGEX_RAW, 0);
    guint count = g_strv_length(parts);
    if (count < 3)
        return g_strconcat("E refuses the problem: ", message, NULL);
    const char *line = parts[1], *token = parts[2], *reason = parts[count - 1];
    if (!strstr(reason, " expected, but "))
        return g_strdup_printf("line %s: E says: %s", line, reason);
    if (g_str_equal(token, "conjecture"))
        return g_strdup_printf("line %s: a clause cannot be a conjecture; write it as fof, or "
                               "negate it as a negated_conjecture",
                               line);
    return g_strdup_printf("line %s: E does not expect '%s' here", line, token);
}

/* E keeps distinct objects lowest, has its own use for $-words, and respells other numbers, so that
 * two of them may be one symbol. */
static bool can_be_placed(const RepselSymbol *symbol)
{
    return symbol_is_number(symbol) ? !strpbrk(symbol->name, "+-./eE")
                                    : !strchr("\"$", symbol->name[0]);
}

/* To E, 'a' is not a. */
static Token spelling(const RepselSymbol *symbol, const RepselAdvice *advice)
{
    Token token = lexer_on(symbol->name, strlen(symbol->name)).token;
    return advice->fits_file ? token : token_plain(token);
}

/* Greatest first, for as long as there is room. */
static GString *chain_of(const RepselProblem *problem, const int *precedence, RepselAdvice *advice)
{
    GString *chain = g_string_new(NULL);
    bool is_full = false;
    for (int k = problem->n_symbols - 1; k >= 0; k--) {
        const RepselSymbol *symbol = &problem->symbols[precedence[k]];
        is_full |= chain->len + strlen(symbol->name) > LONGEST_CHAIN;
        if (is_full || !can_be_placed(symbol)) {
            advice->omitted++;
            continue;
        }
        Token token = spelling(symbol, advice);
        g_string_append_printf(chain, "%s%.*s", chain->len ? ">" : "", token.length, token.text);
    }
    return chain;
}

/* A symbol that is spelled as a plain word; the token is of no length if there is none. */
static Token plain_symbol(const RepselProblem *problem, const RepselAdvice *advice)
{
    for (int s = 0; s < problem->n_symbols; s++) {
        Token token = spelling(&problem->symbols[s], advice);
        if (g_ascii_islower(token.text[0]))
            return token;
    }
    return (Token){};
}

/* E ignores a precedence that does not begin with a plain word, so one goes first as a chain of its
 * own. A problem that has none gets one, in a clause that is always true. */
static void anchor(GString *chain, const RepselProblem *problem, RepselAdvice *advice)
{
    Token word = plain_symbol(problem, advice);
    g_string_prepend_c(chain, ',');
    if (word.length) {
        g_string_prepend_len(chain, word.text, word.length);
        return;
    }
    gsize size;
    const char *text = g_bytes_get_data(problem->text, &size);
    g_bytes_unref(advice->clauses);
    advice->clauses = g_string_free_to_bytes(g_string_append(
        g_string_new_len(text, (gssize)size), "cnf(anchor,axiom,anchor | ~anchor).\n"));
    g_string_prepend(chain, "anchor");
}

static bool has_number(const RepselProblem *problem)
{
    for (int s = 0; s < problem->n_symbols; s++)
        if (symbol_is_number(&problem->symbols[s]))
            return true;
    return false;
}

static bool advise(const RepselProblem *problem, const RepselProver *, const int *precedence,
                   GStrvBuilder *arguments, RepselAdvice *advice, GError **)
{
    advice->fits_file &= plain_symbol(problem, advice).length > 0;
    g_autoptr(GString) chain =
        precedence ? chain_of(problem, precedence, advice) : g_string_new(NULL);
    /* Else a number is of a type of its own, and cannot stand where another term does. */
    if (has_number(problem))
        g_strv_builder_add(arguments, "--free-numbers");
    g_strv_builder_add(arguments, ordering);
    if (!precedence || advice->omitted)
        g_strv_builder_add(arguments, own_order);
    if (chain->len == 0)
        return true;
    if (!g_ascii_islower(chain->str[0]))
        anchor(chain, problem, advice);
    g_strv_builder_add(arguments, g_string_prepend(chain, "--precedence=")->str);
    advice->setup_seconds = setup_seconds * pow(problem->n_symbols, 3);
    return true;
}

const ProverKind e_prover = {
    .name = "e",
    .title = "E",
    .program = "eprover",
    .limit = 300000,
    .seconds = 1,
    .brief_limit = 300000,
    .limit_option = "--tb-insert-limit=",
    .always = (const char *const[]){"-s", "--tstp-format", "--print-statistics", NULL},
    .clausifying = (const char *const[]){"--cnf", "--no-preprocessing", "--free-numbers", NULL},
    .strategy = strategy,
    .proving = (const char *const[]){"--proof-object", NULL},
    .automatic = (const char *const[]){"--auto", "--free-numbers", NULL},
    .comment = "# ",
    .effort = "# Processed clauses  ",
    .work = "# Termbank termtop insertions",
    .clausified = "# CNFization successful",
    .satisfiable_code = 1,
    .shortfall = shortfall,
    .objection = objection,
    .advise = advise,
};
