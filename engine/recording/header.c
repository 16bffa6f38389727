#include "recording/header.h"

#include <string.h>

#include "domain.h"
#include "error.h"
#include "recording/lists.h"

enum { RECORDING_VERSION = 1 };

static cJSON *write_given(Slot slot)
{
    GArray *given = *(GArray **)slot.member;
    return given ? cJSON_CreateIntArray(given->len ? (int *)given->data : &(int){}, (int)given->len)
                 : NULL;
}

static bool read_given(Slot slot, const cJSON *json)
{
    g_autofree int *examples = NULL;
    int count = 0;
    bool valid = examples_codec.read((Slot){slot.field, &examples, &count, slot.task}, json);
    *(GArray **)slot.member =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), examples, count);
    return valid;
}

static const Codec given_codec = {write_given, read_given, "a list of the input's examples"};

#define AT(member) offsetof(RepselOptions, member)

static const Field reading_fields[] = {
    {"domain", &name_codec, AT(domain), .required = true},
    {"ink", &name_codec, .at = AT(ink)},
    {"scale", &int_codec, .at = AT(scale)},
    {},
};

/* The model is left out: it is a file on the machine that made the recording. */
static const Field run_fields[] = {
    {"method", &name_codec, .at = AT(method)},
    {"given", &given_codec, .at = AT(given)},
    {"threshold", &double_codec, AT(threshold), .most = 1},
    {"committee", &count_codec, AT(committee), .most = REPSEL_MOST_MEMBERS},
    {"fraction", &double_codec, AT(fraction), .most = 1},
    {"predict", &flag_codec, .at = AT(predict)},
    {"select_only", &flag_codec, .at = AT(select_only)},
    {"space", &name_codec, .at = AT(space)},
    {"states", &int_codec, .at = AT(states)},
    {"solver", &name_codec, .at = AT(solver)},
    {"counterexample", &name_codec, .at = AT(counterexample)},
    {"patience", &int_codec, .at = AT(patience)},
    {"no_hints", &flag_codec, .at = AT(no_hints)},
    {"check", &flag_codec, .at = AT(check)},
    {"certify", &flag_codec, .at = AT(certify)},
    {"minimize", &flag_codec, .at = AT(minimize)},
    {"seed", &seed_codec, .at = AT(seed)},
    {"timeout", &double_codec, .at = AT(timeout)},
    {},
};

/* Events name examples by number, so they mean nothing if the input comes to be read otherwise. */
static char *digest_examples(const RepselTask *task)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (int e = 0; e < task->n_examples; e++) {
        g_autofree char *input = repsel_task_describe(task, e);
        g_checksum_update(checksum, (const guchar *)input, -1);
        g_checksum_update(checksum, (const guchar *)(task->outputs[e] ? "\t1\n" : "\t0\n"), -1);
    }
    if (task->domain->digest)
        task->domain->digest(task, checksum);
    return g_strdup(g_checksum_get_string(checksum));
}

static cJSON *write_file(const char *path, GBytes *content)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *name = g_utf8_make_valid(base, -1);
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    bool is_text = g_utf8_validate_len(bytes, size, NULL);
    g_autofree char *text =
        is_text ? g_strndup(bytes, size) : g_base64_encode((const guchar *)bytes, size);
    cJSON *file = cJSON_CreateObject();
    cJSON_AddStringToObject(file, "name", name);
    cJSON_AddStringToObject(file, is_text ? "text" : "base64", text);
    return file;
}

cJSON *header_write(const RepselTask *task, const RepselOptions *options)
{
    RepselOptions reading = {
        .domain = repsel_task_terms(task)->name, .ink = task->ink, .scale = task->scale};
    g_autofree char *digest = digest_examples(task);

    cJSON *header = json_document(RECORDING_FORMAT, RECORDING_VERSION);
    fields_write(reading_fields, &reading, header);
    cJSON_AddNumberToObject(header, "examples", task->n_examples);
    cJSON_AddStringToObject(header, "digest", digest);
    fields_write(run_fields, options, cJSON_AddObjectToObject(header, "options"));
    cJSON *files = cJSON_AddArrayToObject(header, "files");
    for (int k = 0; k < task->n_files; k++)
        cJSON_AddItemToArray(files, write_file(task->files[k].path, task->files[k].content));
    return header;
}

static const char *string_in(const cJSON *object, const char *name)
{
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
}

/* NULL if there is none. */
static GBytes *read_content(const cJSON *file)
{
    const char *text = string_in(file, "text"), *base64 = string_in(file, "base64");
    if (text)
        return g_bytes_new(text, strlen(text));
    gsize size = 0;
    guchar *bytes = base64 ? g_base64_decode(base64, &size) : NULL;
    return bytes ? g_bytes_new_take(bytes, size) : NULL;
}

static RepselTask *read_task(const cJSON *list, const RepselOptions *options, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    RepselFile files[REPSEL_MOST_FILES];
    int count = cJSON_GetArraySize(list);
    bool sound = count >= 1 && count <= REPSEL_MOST_FILES;
    for (int k = 0; sound && k < count; k++) {
        const cJSON *file = cJSON_GetArrayItem(list, k);
        GBytes *content = read_content(file);
        sound = string_in(file, "name") && content && g_bytes_get_size(content);
        g_ptr_array_add(contents, content);
        g_ptr_array_add(names, sound ? g_path_get_basename(string_in(file, "name")) : NULL);
        files[k] = (RepselFile){names->pdata[k], content};
    }
    if (!sound)
        return fail_null(error, REPSEL_ERROR_INPUT,
                         "\"files\" is not a list of one or two files with names and contents");
    return repsel_task_read(files, count, options, error);
}

static bool check_examples(const cJSON *header, const RepselTask *task, GError **error)
{
    g_autofree char *digest = digest_examples(task);
    if (json_is_whole(cJSON_GetObjectItem(header, "examples"), task->n_examples,
                      task->n_examples) &&
        g_strcmp0(string_in(header, "digest"), digest) == 0)
        return true;
    return fail(error, REPSEL_ERROR_INPUT,
                "the input that it holds, %s, no longer reads as the examples that were recorded",
                task->path);
}

bool header_read(const cJSON *header, RepselRecording *recording, GError **error)
{
    const cJSON *version = cJSON_GetObjectItem(header, "version");
    if (g_strcmp0(string_in(header, "format"), RECORDING_FORMAT) != 0 ||
        !json_is_whole(version, 1, G_MAXINT))
        return fail(error, REPSEL_ERROR_INPUT, "not the header of a recorded run");
    if (version->valueint > RECORDING_VERSION)
        return fail(error, REPSEL_ERROR_INPUT, "a recording of version %d needs a newer repsel",
                    version->valueint);
    RepselOptions *options = &recording->options;
    if (!fields_read(reading_fields, header, options, NULL, error))
        return false;
    RepselTask *task = recording->task =
        read_task(cJSON_GetObjectItem(header, "files"), options, error);
    return task && check_examples(header, task, error) &&
           fields_read(run_fields, cJSON_GetObjectItem(header, "options"), options, task, error);
}
