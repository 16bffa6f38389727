#include "case.h"

#include "console.h"
#include "text.h"

bool case_open(Case *opened, const Arguments *arguments, GBytes *content,
               const RepselProver *prover, GError **error)
{
    const char *path = arguments->operands->pdata[0];
    g_autoptr(RepselRecommender) recommender =
        repsel_recommender_new(arguments->engine.model, arguments->engine.seed, error);
    opened->problem = recommender ? repsel_problem_parse(path, content, prover, error) : NULL;
    if (!opened->problem)
        return false;
    opened->model = repsel_recommender_name(recommender);
    opened->costs = repsel_recommend(recommender, opened->problem);
    return true;
}

void case_clear(Case *opened)
{
    g_clear_pointer(&opened->problem, repsel_problem_free);
    g_free(opened->model);
    g_free(opened->costs);
}

cJSON *case_json(const Case *opened, const char *format, const int *precedence)
{
    const RepselProblem *problem = opened->problem;
    cJSON *json = json_document(format, 1);
    g_autofree char *path = g_utf8_make_valid(problem->path, -1);
    cJSON_AddStringToObject(json, "problem", path);
    cJSON_AddStringToObject(json, "model", opened->model);
    cJSON_AddBoolToObject(json, "clausified", problem->clausified);
    cJSON *names = precedence ? cJSON_AddArrayToObject(json, "precedence") : NULL;
    for (int k = 0; names && k < problem->n_symbols; k++)
        cJSON_AddItemToArray(names, cJSON_CreateString(problem->symbols[precedence[k]].name));
    return json;
}

void case_admit(const Case *opened, const char *prover, int omitted)
{
    if (omitted)
        console_say("%s cannot be given the place of %d of the %s, and orders %s itself", prover,
                    omitted, phrase_count(opened->problem->n_symbols, "symbol").text,
                    omitted == 1 ? "that one" : "those");
}
