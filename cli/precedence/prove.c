/* repsel precedence prove */
#include <stdio.h>

#include "case.h"
#include "commands.h"
#include "shelf.h"
#include "text.h"

static constexpr double usual_timeout = 10;
static constexpr double longest_timeout = 1e9;

static void report(int number, const RepselAttempt *, void *)
{
    console_progress("%s so far", phrase_count(number, "attempt").text);
}

static void print_status(const char *status, const char *path)
{
    g_autofree char *base = g_path_get_basename(path), *name = text_printable(base);
    printf("%% SZS status %s for %s\n", status, name);
}

static void print_text(const Case *opened, const RepselVerdict *verdict)
{
    const RepselAttempt *attempt = &verdict->attempt;
    print_status(attempt->status, opened->problem->path);
    printf("%% %s, %s of CPU time\n", phrase_count(verdict->attempts, "attempt").text,
           phrase_seconds(verdict->seconds + opened->problem->clausify_seconds).text);
    if (attempt->proved || verdict->satisfiable)
        printf(
            "%% %s under %s precedence\n", phrase_count(MAX(attempt->effort, 0), "iteration").text,
            attempt->omitted && attempt->omitted == opened->problem->n_symbols ? "the prover's own"
            : verdict->spread > 0 ? "a variation of the recommended"
                                  : "the recommended");
    if (verdict->proof)
        printf("%% SZS output start CNFRefutation\n%s%% SZS output end CNFRefutation\n",
               verdict->proof);
}

static void print_json(const Case *opened, const RepselVerdict *verdict)
{
    g_autoptr(cJSON) json = case_json(opened, "repsel-verdict", verdict->precedence);
    const RepselAttempt *attempt = &verdict->attempt;
    cJSON_AddStringToObject(json, "status", attempt->status);
    cJSON_AddBoolToObject(json, "proved", attempt->proved);
    cJSON_AddNumberToObject(json, "attempts", verdict->attempts);
    json_add_rounded(json, "seconds", verdict->seconds + opened->problem->clausify_seconds);
    json_add_rounded(json, "spread", verdict->spread);
    cJSON_AddNumberToObject(json, "omitted", attempt->omitted);
    if (attempt->effort >= 0)
        cJSON_AddNumberToObject(json, "effort", attempt->effort);
    if (verdict->proof)
        cJSON_AddStringToObject(json, "proof", verdict->proof);
    g_autofree char *text = json_print(json);
    puts(text);
}

/* A prover that was started but left no answer still gives a status. */
static ExitCode give_up(const Arguments *arguments, const RepselProver *prover, const GError *error)
{
    if (!g_error_matches(error, REPSEL_ERROR, REPSEL_ERROR_SOLVER) &&
        !g_error_matches(error, REPSEL_ERROR, REPSEL_ERROR_LIMIT))
        return console_fail(error);
    console_say("%s", error->message);
    const char *status = *prover->cancelled                           ? "User"
                         : g_get_monotonic_time() >= prover->deadline ? "Timeout"
                                                                      : "Error";
    if (arguments->json) {
        g_autoptr(cJSON) json = json_document("repsel-verdict", 1);
        cJSON_AddStringToObject(json, "status", status);
        cJSON_AddFalseToObject(json, "proved");
        g_autofree char *text = json_print(json);
        puts(text);
    } else {
        print_status(status, arguments->operands->pdata[0]);
    }
    return *prover->cancelled ? EXIT_INTERRUPTED : EXIT_UNKNOWN;
}

ExitCode command_prove(const Arguments *arguments)
{
    const PrecedenceArguments *own = &arguments->precedence;
    double timeout = arguments->engine.timeout > 0 ? MIN(arguments->engine.timeout, longest_timeout)
                                                   : usual_timeout;
    RepselProving proving = {own->prover, arguments->jobs, arguments->engine.seed,
                             own->proof,  report,          NULL};
    RepselProver *prover = &proving.prover;
    prover->deadline = g_get_monotonic_time() + (gint64)(timeout * G_USEC_PER_SEC);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) content = shelf_or_file_read(arguments->operands->pdata[0], &error);
    if (!content)
        return console_fail(error);
    prover->cancelled = console_catch_interrupts();
    g_auto(Case) opened = {};
    if (!case_open(&opened, arguments, content, prover, &error))
        return give_up(arguments, prover, error);
    g_autoptr(RepselVerdict) verdict = repsel_prove(opened.problem, opened.costs, &proving, &error);
    console_clear_progress();
    if (!verdict)
        return give_up(arguments, prover, error);
    case_admit(&opened, "the prover", verdict->attempt.omitted);
    (arguments->json ? print_json : print_text)(&opened, verdict);
    if (verdict->attempt.proved || verdict->satisfiable)
        return verdict->satisfiable ? EXIT_NO : EXIT_DONE;
    return *prover->cancelled ? EXIT_INTERRUPTED : EXIT_UNKNOWN;
}
