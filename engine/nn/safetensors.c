#include "nn/safetensors.h"

#include <math.h>
#include <string.h>

#include "error.h"
#include "json.h"

static_assert(G_BYTE_ORDER == G_LITTLE_ENDIAN); /* as the format is */

#define FORMAT "repsel-model"
#define VERSION "1"
#define METADATA "__metadata__"
enum { MAX_HEADER_BYTES = 1 << 20 };

/* Tensors lie end to end, so those already read and this one must fit in `size` together. */
static bool read_tensor(Weights *weights, const cJSON *entry, const char *data, size_t size,
                        GError **error)
{
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(entry, "dtype"));
    if (g_strcmp0(type, "F32") != 0)
        return fail(error, REPSEL_ERROR_INPUT, "tensor '%s' is not of type F32", entry->string);

    TensorShape shape = {};
    int rank = 0;
    double bytes = sizeof(float);
    const cJSON *dimension;
    cJSON_ArrayForEach(dimension, cJSON_GetObjectItemCaseSensitive(entry, "shape"))
    {
        if (rank == TENSOR_MAX_RANK || !json_is_whole(dimension, 1, G_MAXINT))
            return fail(error, REPSEL_ERROR_INPUT, "tensor '%s' has a bad shape", entry->string);
        shape.size[rank++] = dimension->valueint;
        bytes *= dimension->valueint;
    }
    const cJSON *offsets = cJSON_GetObjectItemCaseSensitive(entry, "data_offsets");
    double begin = cJSON_GetNumberValue(cJSON_GetArrayItem(offsets, 0));
    double end = cJSON_GetNumberValue(cJSON_GetArrayItem(offsets, 1));
    if (!json_is_whole(cJSON_GetArrayItem(offsets, 0), 0, (double)size - bytes) ||
        end - begin != bytes || bytes > (double)(size - weights->count * sizeof(float)))
        return fail(error, REPSEL_ERROR_INPUT, "tensor '%s' is cut off or misplaced",
                    entry->string);

    const Tensor *tensor = weights_add(weights, entry->string, shape);
    float *values = weights->values + tensor->offset;
    memcpy(values, data + (size_t)begin, (size_t)bytes);
    for (size_t k = 0; k < tensor->count; k++)
        if (!isfinite(values[k]))
            return fail(error, REPSEL_ERROR_INPUT, "tensor '%s' holds a value that is not finite",
                        entry->string);
    return true;
}

static bool read_notes(Weights *weights, const cJSON *header, GError **error)
{
    const cJSON *note;
    cJSON_ArrayForEach(note, cJSON_GetObjectItemCaseSensitive(header, METADATA))
    {
        if (note->string && cJSON_IsString(note))
            weights_note(weights, note->string, "%s", note->valuestring);
    }
    /* Other tools drop the metadata when they save, so only a version that differs is refused. */
    const char *version = weights_noted(weights, "version");
    if (version && !g_str_equal(version, VERSION))
        return fail(error, REPSEL_ERROR_INPUT, "model version %s needs a newer repsel", version);
    return true;
}

Weights *safetensors_read(GBytes *content, GError **error)
{
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    guint64 length = G_MAXUINT64;
    if (size >= sizeof length)
        memcpy(&length, bytes, sizeof length);
    bool fits = length <= MAX_HEADER_BYTES && length <= size - sizeof length;
    g_autoptr(cJSON) header = fits ? cJSON_ParseWithLength(bytes + sizeof length, length) : NULL;
    if (!cJSON_IsObject(header))
        return fail_null(error, REPSEL_ERROR_INPUT, "not a safetensors file");

    g_autoptr(Weights) weights = weights_new();
    if (!read_notes(weights, header, error))
        return NULL;
    size_t start = sizeof length + length;
    const cJSON *entry;
    cJSON_ArrayForEach(entry, header)
    {
        if (!g_str_equal(entry->string, METADATA) &&
            !read_tensor(weights, entry, bytes + start, size - start, error))
            return NULL;
    }
    return g_steal_pointer(&weights);
}

static gboolean write_note(gpointer name, gpointer text, gpointer metadata)
{
    if (!cJSON_GetObjectItemCaseSensitive(metadata, name))
        cJSON_AddStringToObject(metadata, name, text);
    return FALSE;
}

static char *write_header(const Weights *weights)
{
    g_autoptr(cJSON) header = cJSON_CreateObject();
    cJSON *metadata = cJSON_AddObjectToObject(header, METADATA);
    cJSON_AddStringToObject(metadata, "format", FORMAT);
    cJSON_AddStringToObject(metadata, "version", VERSION);
    g_tree_foreach(weights->notes, write_note, metadata);
    for (guint k = 0; k < weights->tensors->len; k++) {
        const Tensor *tensor = &g_array_index(weights->tensors, Tensor, k);
        const double offsets[] = {(double)(tensor->offset * sizeof(float)),
                                  (double)((tensor->offset + tensor->count) * sizeof(float))};
        cJSON *entry = cJSON_AddObjectToObject(header, tensor->name);
        cJSON_AddStringToObject(entry, "dtype", "F32");
        cJSON_AddItemToObject(entry, "shape",
                              cJSON_CreateIntArray(tensor->shape.size, tensor_rank(tensor->shape)));
        cJSON_AddItemToObject(entry, "data_offsets", cJSON_CreateDoubleArray(offsets, 2));
    }
    return json_print(header);
}

GBytes *safetensors_write(const Weights *weights)
{
    g_autofree char *header = write_header(weights);
    guint64 length = (strlen(header) + 7) / 8 * 8; /* padded, so that the floats are aligned */
    GString *file = g_string_new_len((const char *)&length, sizeof length);
    g_string_append_printf(file, "%-*s", (int)length, header);
    g_string_append_len(file, (const char *)weights->values,
                        (gssize)(weights->count * sizeof(float)));
    return g_string_free_to_bytes(file);
}
