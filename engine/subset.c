/* Reads an exported subset back: a result here, and any other format in its domain. */
#include "domain.h"
#include "error.h"
#include "export.h"
#include "file.h"

static GHashTable *examples_by_input(const RepselTask *task)
{
    GHashTable *examples = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int e = 0; e < task->n_examples; e++) {
        GString *input = g_string_new(NULL);
        task->domain->append_input(input, task, e);
        g_hash_table_insert(examples, g_string_free(input, FALSE), GINT_TO_POINTER(e + 1));
    }
    return examples;
}

static bool read_result(const RepselTask *task, const cJSON *result, GArray *examples,
                        GError **error)
{
    const cJSON *subset = cJSON_GetObjectItemCaseSensitive(result, "subset");
    if (!cJSON_IsArray(subset))
        return fail(error, REPSEL_ERROR_INPUT, "not a result: it has no \"subset\" list");
    if (cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(result, "version")) > RESULT_VERSION)
        return fail(error, REPSEL_ERROR_INPUT, "this result's version needs a newer repsel");
    g_autoptr(GHashTable) by_input = task->domain->find_input ? NULL : examples_by_input(task);
    for (const cJSON *entry = subset->child; entry; entry = entry->next) {
        const cJSON *json = cJSON_GetObjectItemCaseSensitive(entry, "input");
        g_autofree char *input = json_print(json);
        const cJSON *output = cJSON_GetObjectItemCaseSensitive(entry, "output");
        if (!input || !cJSON_IsBool(output))
            return fail(error, REPSEL_ERROR_INPUT, "entry %u lacks an input or an output",
                        examples->len + 1);
        int example = !task->domain->find_input
                          ? GPOINTER_TO_INT(g_hash_table_lookup(by_input, input)) - 1
                          : task->domain->find_input(task, json);
        if (example < 0 || task->outputs[example] != (bool)cJSON_IsTrue(output))
            return fail(error, REPSEL_ERROR_INPUT, "entry %u, %s, is not an example of %s",
                        examples->len + 1, input, task->path);
        g_array_append_val(examples, example);
    }
    return true;
}

static bool read_subset(const RepselTask *task, const char *path, GArray *examples, GError **error)
{
    g_autoptr(GBytes) content = file_read(path, error);
    if (!content)
        return false;
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    g_autoptr(cJSON) json = cJSON_ParseWithLength(bytes, size);
    if (cJSON_IsObject(json))
        return read_result(task, json, examples, error);
    if (g_str_has_suffix(path, ".json"))
        return fail(error, REPSEL_ERROR_INPUT, "not a JSON object");
    return task->domain->read_subset(task, content, examples, error);
}

GArray *repsel_subset_load(const RepselTask *task, const char *path, GError **error)
{
    g_autoptr(GArray) examples = g_array_new(FALSE, FALSE, sizeof(int));
    if (read_subset(task, path, examples, error))
        return g_steal_pointer(&examples);
    file_blame(path, error);
    return NULL;
}
