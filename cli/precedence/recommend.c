/* repsel precedence recommend */
#include <stdio.h>
#include <string.h>

#include "case.h"
#include "commands.h"
#include "outputs.h"
#include "shelf.h"
#include "text.h"

enum { WIDEST_NAME = 28, PROVERS = 2 };

/* Past this, E's delay is worth a word. */
static constexpr double long_setup = 0.5;

typedef struct {
    const char *name, *title, *program;
    RepselAdvice *advice; /* NULL if it was not asked for */
} Client;

typedef struct {
    Case opened;
    int *precedence;
    const char *output; /* where the clauses go; or NULL */
    Client clients[PROVERS];
} Recommendation;

static void recommendation_clear(Recommendation *made)
{
    case_clear(&made->opened);
    g_free(made->precedence);
    for (int k = 0; k < PROVERS; k++)
        g_clear_pointer(&made->clients[k].advice, repsel_advice_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Recommendation, recommendation_clear)

static char *name_shown(const RepselSymbol *symbol)
{
    g_autofree char *printable = text_printable(symbol->name);
    return text_shorten(printable, WIDEST_NAME);
}

static void print_table(const Recommendation *made)
{
    const RepselProblem *problem = made->opened.problem;
    int width = (int)strlen("symbol");
    for (int s = 0; s < problem->n_symbols; s++) {
        g_autofree char *name = name_shown(&problem->symbols[s]);
        width = MAX(width, text_width(name));
    }
    printf("%s in %s, lowest first, by %s\n\n", phrase_count(problem->n_symbols, "symbol").text,
           phrase_count(problem->n_clauses, "clause").text, made->opened.model);
    printf("%-*s %9s  %-9s %5s %6s %8s %7s\n", width, "symbol", "cost", "kind", "arity", "occurs",
           "in units", "in goal");
    for (int k = 0; k < problem->n_symbols; k++) {
        const RepselSymbol *symbol = &problem->symbols[made->precedence[k]];
        g_autofree char *name = name_shown(symbol);
        printf("%s%*s %9.3f  %-9s %5d %6d %8d %7d%s\n", name, width - text_width(name), "",
               made->opened.costs[made->precedence[k]],
               symbol->is_predicate ? "predicate" : "function", symbol->arity, symbol->frequency,
               symbol->unit_frequency, symbol->conjecture_frequency,
               symbol->introduced ? "  new" : "");
    }
}

static void print_word(const char *word)
{
    static const char safe[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_=+:,./";
    g_autofree char *printable = text_printable(word), *quoted = g_shell_quote(printable);
    printf(" %s", word[strspn(word, safe)] ? quoted : word);
}

/* Here-documents give the files on the descriptors that the arguments name, in any shell. */
static void print_command(const Recommendation *made, const Client *client)
{
    const RepselAdvice *advice = client->advice;
    printf("\nFor %s:\n%s", client->title, client->program);
    for (char **word = advice->arguments; *word; word++)
        print_word(*word);
    print_word(made->output        ? made->output
               : advice->fits_file ? made->opened.problem->path
                                   : "clauses.p");
    if (advice->files[0])
        printf(" 3<<END 4<<END\n%s\nEND\n%s\nEND", advice->files[0], advice->files[1]);
    putchar('\n');
}

static void print_text(const Recommendation *made)
{
    print_table(made);
    for (const Client *client = made->clients; client < made->clients + PROVERS; client++)
        if (client->advice)
            print_command(made, client);
        else
            printf("\nFor %s, give --prover %s.\n", client->title, client->name);
}

static cJSON *symbol_json(const void *source, int place)
{
    const Recommendation *made = source;
    const RepselSymbol *symbol = &made->opened.problem->symbols[made->precedence[place]];
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", symbol->name);
    json_add_rounded(json, "cost", made->opened.costs[made->precedence[place]]);
    cJSON_AddStringToObject(json, "kind", symbol->is_predicate ? "predicate" : "function");
    cJSON_AddNumberToObject(json, "arity", symbol->arity);
    cJSON_AddNumberToObject(json, "frequency", symbol->frequency);
    cJSON_AddNumberToObject(json, "unit_frequency", symbol->unit_frequency);
    cJSON_AddNumberToObject(json, "conjecture_frequency", symbol->conjecture_frequency);
    cJSON_AddBoolToObject(json, "introduced", symbol->introduced);
    return json;
}

static void add_words(cJSON *object, const char *name, const char *const *words)
{
    cJSON_AddItemToObject(object, name,
                          cJSON_CreateStringArray(words, (int)g_strv_length((char **)words)));
}

static void add_advice(cJSON *json, const RepselAdvice *advice)
{
    add_words(json, "arguments", (const char *const *)advice->arguments);
    add_words(json, "strategy", advice->strategy);
    if (advice->files[0]) {
        cJSON *files = cJSON_AddObjectToObject(json, "files");
        cJSON_AddStringToObject(files, "/dev/fd/3", advice->files[0]);
        cJSON_AddStringToObject(files, "/dev/fd/4", advice->files[1]);
    }
    cJSON_AddStringToObject(json, "input", advice->fits_file ? "problem" : "clauses");
    cJSON_AddNumberToObject(json, "omitted", advice->omitted);
}

static void print_json(const Recommendation *made)
{
    g_autoptr(cJSON) json = case_json(&made->opened, "repsel-precedence", made->precedence);
    json_add_array(json, "symbols", symbol_json, made, made->opened.problem->n_symbols);
    cJSON *provers = cJSON_AddObjectToObject(json, "provers");
    for (const Client *client = made->clients; client < made->clients + PROVERS; client++)
        if (client->advice)
            add_advice(cJSON_AddObjectToObject(provers, client->name), client->advice);
    g_autofree char *text = json_print(json);
    puts(text);
}

static void add_caveats(const Recommendation *made)
{
    bool needs_clauses = false;
    for (const Client *client = made->clients; client < made->clients + PROVERS; client++) {
        if (!client->advice)
            continue;
        needs_clauses |= !client->advice->fits_file;
        case_admit(&made->opened, client->title, client->advice->omitted);
        if (client->advice->setup_seconds > long_setup)
            console_say("%s takes about %s to set up a precedence on so many symbols",
                        client->title, phrase_seconds(client->advice->setup_seconds).text);
    }
    if (needs_clauses && !made->output)
        console_say("%s; add '-o clauses.p' to write %s",
                    made->opened.problem->clausified
                        ? "the precedence is for the problem's clauses, not its formulas"
                        : "the arguments do not fit this file as it stands",
                    made->opened.problem->clausified ? "them" : "clauses that they fit");
}

/* E's arguments cost nothing to make, but another prover's are made only on request. */
static bool consult(Recommendation *made, const RepselProver *prover, GError **error)
{
    const RepselProblem *problem = made->opened.problem;
    bool for_file = !made->output && g_file_test(problem->path, G_FILE_TEST_IS_REGULAR);
    made->precedence = repsel_precedence_of(made->opened.costs, problem->n_symbols);
    Client *e = &made->clients[0], *vampire = &made->clients[1];
    e->advice =
        repsel_advise(problem, &(RepselProver){.name = e->name}, made->precedence, for_file, error);
    if (!e->advice || !prover->name || g_str_equal(prover->name, e->name))
        return e->advice;
    vampire->advice = repsel_advise(problem, prover, made->precedence, for_file, error);
    /* One file of clauses cannot serve both if E needs another clause in it. */
    if (vampire->advice && !g_bytes_equal(e->advice->clauses, vampire->advice->clauses))
        g_clear_pointer(&e->advice, repsel_advice_free);
    return vampire->advice;
}

ExitCode command_recommend(const Arguments *arguments)
{
    if (arguments->outputs->len > 1) {
        console_say("name one file for the clauses");
        return EXIT_BAD_INPUT;
    }
    const RepselProver *prover = &arguments->precedence.prover;
    g_auto(Recommendation)
        made = {.output = arguments->outputs->len ? arguments->outputs->pdata[0] : NULL,
                .clients = {{"e", "E", "eprover", NULL}, {"vampire", "Vampire", "vampire", NULL}}};
    g_autoptr(GError) error = NULL;
    if (made.output && !outputs_spare_inputs(made.output, arguments, &error))
        return console_fail(error);
    g_autoptr(GBytes) content = shelf_or_file_read(arguments->operands->pdata[0], &error);
    if (!content || !case_open(&made.opened, arguments, content, prover, &error) ||
        !consult(&made, prover, &error))
        return console_fail(error);
    const RepselAdvice *chosen = made.clients[made.clients[1].advice != NULL].advice;
    if (made.output && !repsel_file_write(made.output, chosen->clauses, &error))
        return console_fail(error);
    (arguments->json ? print_json : print_text)(&made);
    (void)fflush(stdout); /* so that the caveats come last; console_close reports a failure */
    add_caveats(&made);
    return EXIT_DONE;
}
