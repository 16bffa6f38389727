/* Vampire takes a precedence as two files of its own numbers for the symbols. */
#include "precedence/vampire.h"

#include <string.h>

#include "error.h"
#include "precedence/problem.h"

/* The configuration of Bártek and Suda. */
#define STRATEGY "-sa", "discount", "-awr", "1:10", "-av", "off", "-lcm", "predicate"
#define OWN_ORDER "-sp", "frequency"

static const char *shortfall(const char *output)
{
    if (output_find(output, "% Memory limit exceeded") || strstr(output, "std::bad_alloc"))
        return "MemoryOut";
    if (output_find(output, "% Time limit reached"))
        return "Timeout";
    if (output_find(output, "% Activation limit reached"))
        return "ResourceOut";
    return output_find(output, "% Refutation not found") ? "GaveUp" : NULL;
}

/* Its line comes before the reason or after it. */
static char *objection(const char *output)
{
    g_autoptr(GRegex) form =
        g_regex_new("(?J)^(?:% )?(?:parse error in .*?, line (?<line>\\d+): (?<why>.*)|"
                    "User error: (?<why>.*?)(?:(?:\\n.*){0,3} \\(detected at or around line "
                    "(?<line>\\d+)\\))?$)",
                    G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(form, output, 0, &match))
        return NULL;
    g_autofree char *line = g_match_info_fetch_named(match, "line");
    g_autofree char *why = g_match_info_fetch_named(match, "why");
    return line && *line ? g_strdup_printf("line %s: Vampire says: %s", line, why)
                         : g_strconcat("Vampire refuses the problem: ", why, NULL);
}

/* Vampire's output on an ordering by occurrence, which lists the symbols in the order of their
 * numbers. */
static const char *list_symbols(const RepselProblem *problem, const RepselProver *options,
                                double *seconds, GError **error)
{
    char **kept = &((Cnf *)problem->data)->vampire_listing;
    if (g_atomic_pointer_get(kept))
        return *kept;
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, STRATEGY, "-sp", "occurrence", "--show_ordering", "on",
                            "-al", "1", "-p", "off", NULL);
    g_auto(Ending) ending = {};
    if (!prover_prepare(&vampire_prover, options, arguments, problem->text, &ending, error))
        return NULL;
    if (!output_find(ending.output, "% ===== end of predicate precedences")) {
        prover_fail(&vampire_prover, &ending, error);
        return NULL;
    }
    *seconds = ending.seconds;
    if (g_atomic_pointer_compare_and_exchange(kept, NULL, ending.output))
        ending.output = NULL;
    return g_atomic_pointer_get(kept);
}

/* Vampire drops quotes that are not needed, and puts them round a $-word that it does not know. */
static char *bare_name(const char *name, size_t length)
{
    size_t quotes = length > 2 && name[0] == '\'';
    return g_strndup(name + quotes, length - 2 * quotes);
}

/* The numbers, by name, from the lines "% NAME ARITY" under a heading. Returns how many there are.
 */
static int read_numbers(const char *listing, bool of_predicates, GHashTable *numbers)
{
    const char *line =
        output_find(listing, of_predicates ? "% ===== begin of predicate precedences"
                                           : "% ===== begin of function precedences");
    int count = 0;
    while (line && (line = strchr(line, '\n')) && g_str_has_prefix(line, "\n% ") &&
           !g_str_has_prefix(line, "\n% =====")) {
        const char *name = line + strlen("\n% "), *end = memrchr(name, ' ', strcspn(name, "\n"));
        line = name;
        g_hash_table_insert(numbers, bare_name(name, end ? end - name : 0),
                            GINT_TO_POINTER(count++));
    }
    return count;
}

/* Lowest first. Vampire's own symbols, equality among them, go below the problem's. */
static char *spell_order(const RepselProblem *problem, const int *precedence, const char *listing,
                         bool of_predicates, int *omitted)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int count = read_numbers(listing, of_predicates, numbers);
    g_autofree bool *placed = g_new0(bool, count + 1);
    g_autoptr(GString) ours = g_string_new(NULL);
    for (int k = 0; k < problem->n_symbols; k++) {
        const RepselSymbol *symbol = &problem->symbols[precedence[k]];
        if (symbol->is_predicate != of_predicates)
            continue;
        g_autofree char *name = bare_name(symbol->name, strlen(symbol->name));
        gpointer number;
        if (g_hash_table_lookup_extended(numbers, name, NULL, &number) &&
            !placed[GPOINTER_TO_INT(number)]) {
            placed[GPOINTER_TO_INT(number)] = true;
            g_string_append_printf(ours, "%d,", GPOINTER_TO_INT(number));
        } else {
            ++*omitted;
        }
    }
    GString *all = g_string_new(NULL);
    for (int number = 0; number < count; number++)
        if (!placed[number])
            g_string_append_printf(all, "%d,", number);
    g_string_append(all, ours->str);
    return g_string_free(g_string_truncate(all, MAX(all->len, 1) - 1), FALSE);
}

static bool advise(const RepselProblem *problem, const RepselProver *options, const int *precedence,
                   GStrvBuilder *arguments, RepselAdvice *advice, GError **error)
{
    if (!precedence || problem->n_symbols == 0) {
        g_strv_builder_add_many(arguments, OWN_ORDER, NULL);
        return true;
    }
    const char *listing = list_symbols(problem, options, &advice->seconds, error);
    if (!listing)
        return false;
    advice->files[0] = spell_order(problem, precedence, listing, false, &advice->omitted);
    advice->files[1] = spell_order(problem, precedence, listing, true, &advice->omitted);
    if (*advice->files[0])
        g_strv_builder_add_many(arguments, "-fp", "/dev/fd/3", NULL);
    g_strv_builder_add_many(arguments, "-pp", "/dev/fd/4", NULL);
    return true;
}

const ProverKind vampire_prover = {
    .name = "vampire",
    .title = "Vampire",
    .program = "vampire",
    .limit = 1500,
    .seconds = 10,
    .brief_limit = 600,
    .limit_option = "-al ",
    .always = (const char *const[]){"--input_syntax", "tptp", "-stat", "full", "-t", "0", NULL},
    .clausifying = (const char *const[]){"--mode", "clausify", NULL},
    .strategy = (const char *const[]){STRATEGY, NULL},
    .proving = (const char *const[]){"-p", "tptp", NULL},
    .automatic = (const char *const[]){STRATEGY, OWN_ORDER, NULL},
    .comment = "% ",
    .effort = "% Activations started",
    .clausified = "",
    .satisfiable_code = 0,
    .shortfall = shortfall,
    .objection = objection,
    .advise = advise,
};
