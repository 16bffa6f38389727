/* repsel precedence evaluate */
#include <math.h>
#include <stdio.h>

#include "commands.h"
#include "json.h"
#include "operands.h"
#include "text.h"

static const char key[] =
    "'own' is the prover's ordering by frequency, which the others are set against.\n"
    "'effort' is the geometric mean of the ratio where both find a proof. 'accuracy'\n"
    "is the share of random pairs put in order, each problem counting alike, and\n"
    "'lead' is its gain over frequency. Each ± is one standard error.\n";

/* Only the problems on which the two differ bear on the difference. */
static double error_of_gain(const RepselScore *score)
{
    return sqrt(score->gained + score->lost);
}

static void print_estimate(RepselEstimate estimate, int decimals)
{
    if (isnan(estimate.mean))
        printf("%*s", 2 * decimals + 8, "-");
    else
        printf(" %*.*f ±%.*f", decimals + 3, decimals, estimate.mean, decimals,
               isnan(estimate.error) ? 0 : estimate.error);
}

static void print_table(const GPtrArray *names, const RepselScore *scores, bool proving)
{
    printf("%s, %d with pairs\n\n%-12s%7s%5s%5s%9s%12s%14s%14s\n",
           phrase_count(scores->problems, "problem").text, scores->paired, "model", "solved", "won",
           "lost", "gain", "effort", "accuracy", "lead");
    for (guint k = 0; k < names->len; k++) {
        g_autofree char *base = g_path_get_basename(names->pdata[k]);
        g_autofree char *printable = text_printable(base), *name = text_shorten(printable, 12);
        const RepselScore *score = &scores[k];
        printf("%s%*s", name, 12 - text_width(name), "");
        if (proving)
            printf("%7d%5d%5d%+5d ±%-2.0f", score->solved, score->gained, score->lost,
                   score->gained - score->lost, error_of_gain(score));
        else
            printf("%7s%5s%5s%9s", "-", "-", "-", "-");
        print_estimate(score->effort, 2);
        print_estimate(score->accuracy, 3);
        print_estimate(score->lead, 3);
        putchar('\n');
    }
    printf("\n%s", key);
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
    g_autoptr(GPtrArray) recommenders =
        g_ptr_array_new_with_free_func((GDestroyNotify)repsel_recommender_free);
    for (guint k = 1; k < names->len; k++) {
        RepselRecommender *recommender =
            repsel_recommender_new(names->pdata[k], arguments->engine.seed, &error);
        if (!recommender)
            return console_fail(error);
        g_ptr_array_add(recommenders, recommender);
    }
    g_autofree const char **data = NULL;
    RepselStudy study = study_of(arguments, &data);
    bool proving = !arguments->precedence.pairs_only;
    g_autofree RepselScore *scores = repsel_precedence_evaluate(
        &study, (RepselRecommender **)recommenders->pdata, (int)recommenders->len, proving, &error);
    console_clear_progress();
    if (!scores)
        return *study.prover.cancelled ? EXIT_INTERRUPTED : console_fail(error);
    (arguments->json ? print_json : print_table)(names, scores, proving);
    return EXIT_DONE;
}
