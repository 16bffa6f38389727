#include "json.h"

#include <math.h>

char *json_print(const cJSON *json)
{
    char *printed = cJSON_PrintUnformatted(json);
    char *text = g_strdup(printed);
    cJSON_free(printed);
    return text;
}

void json_append_string(GString *json, const char *text)
{
    size_t start = json->len;
    g_string_append_c(json, '"');
    const char *at = text;
    for (; (guchar)*at >= ' ' && *at != '"' && *at != '\\'; at++)
        g_string_append_c(json, *at);
    g_string_append_c(json, '"');
    if (!*at)
        return;
    g_autoptr(cJSON) string = cJSON_CreateStringReference(text);
    g_autofree char *escaped = json_print(string);
    g_string_append(g_string_truncate(json, start), escaped);
}

void json_append_array(GString *text, JsonElement element, const void *source, int count)
{
    g_string_append_c(text, '[');
    for (int k = 0; k < count; k++) {
        g_autoptr(cJSON) json = element(source, k);
        g_autofree char *printed = json_print(json);
        g_string_append(text, k ? "," : "");
        g_string_append(text, printed);
    }
    g_string_append_c(text, ']');
}

void json_add_array(cJSON *object, const char *name, JsonElement element, const void *source,
                    int count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_append_array(text, element, source, count);
    cJSON_AddRawToObject(object, name, text->str);
}

cJSON *json_document(const char *format, int version)
{
    cJSON *document = cJSON_CreateObject();
    cJSON_AddStringToObject(document, "format", format);
    cJSON_AddNumberToObject(document, "version", version);
    return document;
}

bool json_is_whole(const cJSON *json, double low, double high)
{
    double value = cJSON_GetNumberValue(json);
    return value >= low && value <= high && value == floor(value);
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
