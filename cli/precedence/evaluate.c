/* repsel precedence evaluate */
#include <math.h>
#include <stdio.h>

#include "commands.h"
#include "json.h"
#include "operands.h"
#include "text.h"

enum { NAME_WIDTH = 13 };

static const char attempts_key[] =
    "own       the prover's ordering by frequency, which the others are set against\n"
    "won, lost the problems that only this model solves, and that only 'own' does\n"
    "effort    the geometric mean of the ratio to own's, where both find a proof\n";
static const char pairs_key[] =
    "accuracy  the share of random pairs put in order, each problem counting alike\n"
    "lead      its gain over ordering by frequency\n";

/* Only the problems on which the two differ bear on the difference. */
static double error_of_gain(const RepselScore *score)
{
    return sqrt(score->gained + score->lost);
}

static const char *plus_minus(void)
{
    return g_get_charset(NULL) ? "±" : "~";
}

/* A mean and its error fill 8 columns and their decimals. What is unknown is left blank. */
static void append_estimate(GString *row, RepselEstimate estimate, int decimals, bool is_signed)
{
    if (isnan(estimate.mean))
        g_string_append_printf(row, "%*s", decimals + 4, "-");
    else
        g_string_append_printf(row, is_signed ? " %+*.*f" : " %*.*f", decimals + 3, decimals,
                               estimate.mean);
    if (isnan(estimate.error))
        g_string_append_printf(row, "%*s", decimals + 4, "");
    else
        g_string_append_printf(row, " %s%.*f", plus_minus(), decimals, estimate.error);
}

/* A long name gets a line to itself, since it is often only its end that tells two files apart. */
static void print_row(const char *model, const RepselScore *score, bool is_own, bool proving)
{
    g_autofree char *name = text_printable(model);
    int width = text_width(name);
    g_autoptr(GString) row = g_string_new(name);
    g_string_append_printf(row, "%s%*s", width > NAME_WIDTH ? "\n" : "",
                           width > NAME_WIDTH ? NAME_WIDTH : NAME_WIDTH - width, "");
    if (proving && is_own) {
        g_string_append_printf(row, "%7d%32s", score->solved, "");
    } else if (proving) {
        g_string_append_printf(row, "%7d %4d %4d %+4d %s%-3.0f", score->solved, score->gained,
                               score->lost, score->gained - score->lost, plus_minus(),
                               error_of_gain(score));
        append_estimate(row, score->effort, 2, false);
    }
    if (score->paired)
        append_estimate(row, score->accuracy, 3, false);
    if (score->paired && !is_own)
        append_estimate(row, score->lead, 3, true);
    puts(g_strchomp(row->str));
}

static void print_table(const GPtrArray *names, const RepselScore *scores, bool proving)
{
    bool paired = scores->paired > 0;
    g_autofree char *heading = g_strdup_printf(
        "%-*s%s%s", NAME_WIDTH, "model", proving ? " solved  won lost gain     effort      " : "",
        paired ? "  accuracy       lead" : "");
    printf("%s, %d with pairs\n\n%s\n", phrase_count(scores->problems, "problem").text,
           scores->paired, g_strchomp(heading));
    for (guint k = proving ? 0 : 1; k < names->len; k++)
        print_row(names->pdata[k], &scores[k], k == 0, proving);
    printf("\n%s%s%s         one standard error\n", proving ? attempts_key : "",
           paired ? pairs_key : "", plus_minus());
}

static void add_estimate(cJSON *object, const char *name, RepselEstimate estimate)
{
    cJSON *json = cJSON_AddObjectToObject(object, name);
    json_add_rounded(json, "mean", estimate.mean);
    json_add_rounded(json, "error", estimate.error);
}

static void print_json(const GPtrArray *names, const RepselScore *scores, bool proving)
{
    g_autoptr(cJSON) json = json_document("repsel-evaluation", 1);
    cJSON_AddNumberToObject(json, "problems", scores->problems);
    cJSON_AddNumberToObject(json, "paired", scores->paired);
    cJSON *models = cJSON_AddArrayToObject(json, "models");
    for (guint k = 0; k < names->len; k++) {
        const RepselScore *score = &scores[k];
        cJSON *model = cJSON_CreateObject();
        cJSON_AddItemToArray(models, model);
        cJSON_AddStringToObject(model, "model", names->pdata[k]);
        if (proving) {
            cJSON_AddNumberToObject(model, "solved", score->solved);
            cJSON_AddNumberToObject(model, "won", score->gained);
            cJSON_AddNumberToObject(model, "lost", score->lost);
            add_estimate(model, "gain",
                         (RepselEstimate){score->gained - score->lost, error_of_gain(score)});
            add_estimate(model, "effort", score->effort);
        }
        add_estimate(model, "accuracy", score->accuracy);
        add_estimate(model, "lead", score->lead);
    }
    g_autofree char *text = json_print(json);
    puts(text);
}

static GPtrArray *name_models(const GPtrArray *asked)
{
    static const char *const usual[] = {"gcn", "linear", "frequency", "arity", "random"};
    GPtrArray *names = g_ptr_array_new();
    g_ptr_array_add(names, "own");
    for (guint k = 0; k < (asked->len ? asked->len : G_N_ELEMENTS(usual)); k++)
        g_ptr_array_add(names, asked->len ? asked->pdata[k] : (char *)usual[k]);
    return names;
}

ExitCode command_evaluate(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) names = name_models(arguments->precedence.models);
    g_autoptr(GPtrArray) recommenders = recommenders_named(
        (char **)names->pdata + 1, names->len - 1, arguments->engine.seed, &error);
    if (!recommenders)
        return console_fail(error);
    g_autofree const char **data = NULL;
    RepselStudy study = study_of(arguments, &data);
    bool proving = !arguments->precedence.pairs_only;
    g_autofree RepselScore *scores = repsel_precedence_evaluate(
        &study, (RepselRecommender **)recommenders->pdata, (int)recommenders->len, proving, &error);
    console_clear_progress();
    if (!scores)
        return *study.prover.cancelled ? EXIT_INTERRUPTED : console_fail(error);
    if (!proving && !scores->paired) {
        console_say(
            "no pair to judge on: give data in which random attempts differ on a problem of %s",
            study.list);
        return EXIT_BAD_INPUT;
    }
    (arguments->json ? print_json : print_table)(names, scores, proving);
    if (scores[1].curtailed)
        console_say("on %s the prover could not be given the whole precedence",
                    phrase_count(scores[1].curtailed, "problem").text);
    return EXIT_DONE;
}
