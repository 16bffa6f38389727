#include "json.h"

#include <math.h>

char *json_print(const cJSON *json)
{
    char *printed = cJSON_PrintUnformatted(json);
    char *text = g_strdup(printed);
    cJSON_free(printed);
    return text;
}

cJSON *json_document(const char *format, int version)
{
    cJSON *document = cJSON_CreateObject();
    cJSON_AddStringToObject(document, "format", format);
    cJSON_AddNumberToObject(document, "version", version);
    return document;
}

void json_add_rounded(cJSON *object, const char *name, double value)
{
    cJSON_AddNumberToObject(object, name, round(value * 1e6) / 1e6);
}

void json_add_claim(cJSON *object, const char *name, RepselClaim claim)
{
    cJSON_AddItemToObject(object, name,
                          claim ? cJSON_CreateBool(claim == REPSEL_YES) : cJSON_CreateNull());
}

void json_add_seconds(cJSON *object, const RepselSeconds *spent)
{
    cJSON *seconds = cJSON_AddObjectToObject(object, "seconds");
    json_add_rounded(seconds, "select", spent->select);
    json_add_rounded(seconds, "encode", spent->encode);
    json_add_rounded(seconds, "solve", spent->solve);
    json_add_rounded(seconds, "check", spent->check);
    json_add_rounded(seconds, "prove", spent->prove);
    json_add_rounded(seconds, "total", spent->total);
}
