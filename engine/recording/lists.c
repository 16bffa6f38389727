#include "recording/lists.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

#include "domain.h"
#include "event.h"

static cJSON *write_examples(Slot slot)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int k = 0; k < *slot.count; k++)
        g_string_append_printf(text, "%c%d", k ? ',' : '[', (*(int **)slot.member)[k]);
    return *slot.count ? cJSON_CreateRaw(g_string_append_c(text, ']')->str) : NULL;
}

static bool read_examples(Slot slot, const cJSON *json)
{
    int *examples = *(int **)slot.member = g_new(int, cJSON_GetArraySize(json));
    for (const cJSON *example = json->child; example; example = example->next) {
        if (!json_is_whole(example, 0, slot.task->n_examples - 1))
            return false;
        examples[(*slot.count)++] = example->valueint;
    }
    return cJSON_IsArray(json);
}

const Codec examples_codec = {write_examples, read_examples, "a list of the input's examples"};

static const Field pick_fields[] = {
    {"example", &int_codec, offsetof(RepselPick, example), .required = true},
    {"origin", &enum_codec, offsetof(RepselPick, origin), .names = origin_names},
    {"probability", &float_codec, offsetof(RepselPick, probability), .most = 1},
    {"estimate", &float_codec, offsetof(RepselPick, estimate), .most = 1},
    {},
};

static cJSON *pick_json(const void *picks, int index)
{
    return fields_write(pick_fields, (const RepselPick *)picks + index, cJSON_CreateObject());
}

static cJSON *write_picks(Slot slot)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_append_array(text, pick_json, *(RepselPick **)slot.member, *slot.count);
    return *slot.count ? cJSON_CreateRaw(text->str) : NULL;
}

static bool read_picks(Slot slot, const cJSON *json)
{
    RepselPick *picks = *(RepselPick **)slot.member = g_new(RepselPick, cJSON_GetArraySize(json));
    for (const cJSON *entry = json->child; entry; entry = entry->next) {
        RepselPick pick = {.probability = NAN, .estimate = NAN};
        if (!fields_read(pick_fields, entry, &pick, NULL, NULL) ||
            pick.example >= slot.task->n_examples)
            return false;
        picks[(*slot.count)++] = pick;
    }
    return cJSON_IsArray(json);
}

const Codec picks_codec = {write_picks, read_picks, "a list of picks of the input's examples"};

static const Field member_fields[] = {
    {"wrong", &int_codec, offsetof(RepselMember, n_wrong), .required = true},
    {"new", &flag_codec, .at = offsetof(RepselMember, is_new)},
    {},
};

static cJSON *write_members(Slot slot)
{
    const RepselMember *members = *(RepselMember **)slot.member;
    cJSON *list = *slot.count ? cJSON_CreateArray() : NULL;
    for (int k = 0; k < *slot.count; k++) {
        cJSON *entry = fields_write(member_fields, &members[k], cJSON_CreateObject());
        cJSON_AddRawToObject(entry, "program", members[k].program_json);
        cJSON_AddItemToArray(list, entry);
    }
    return list;
}

static bool read_members(Slot slot, const cJSON *json)
{
    RepselMember *members = *(void **)slot.member = g_new(RepselMember, cJSON_GetArraySize(json));
    for (const cJSON *entry = json->child; entry; entry = entry->next) {
        RepselMember member = {};
        const cJSON *program = cJSON_GetObjectItemCaseSensitive(entry, "program");
        if (!fields_read(member_fields, entry, &member, NULL, NULL) || !program ||
            member.n_wrong > slot.task->n_examples ||
            !slot.task->domain->is_program(slot.task, program))
            return false;
        g_autofree char *text = json_print(program);
        member.program_json = g_ref_string_new_intern(text);
        members[(*slot.count)++] = member;
    }
    return cJSON_IsArray(json) && *slot.count <= REPSEL_MOST_MEMBERS;
}

const Codec members_codec = {write_members, read_members, "a list of programs for this input"};

static const Field open_hole_fields[] = {
    {"name", &text_codec, offsetof(RepselOpenHole, name), .required = true},
    {"one", &label_codec, offsetof(RepselOpenHole, values[0]), .required = true},
    {"another", &label_codec, offsetof(RepselOpenHole, values[1]), .required = true},
    {"one_text", &label_codec, offsetof(RepselOpenHole, texts[0]), .required = true},
    {"another_text", &label_codec, offsetof(RepselOpenHole, texts[1]), .required = true},
    {},
};

static cJSON *write_open_holes(Slot slot)
{
    const RepselOpenHole *holes = *(RepselOpenHole **)slot.member;
    cJSON *list = *slot.count ? cJSON_CreateArray() : NULL;
    for (int k = 0; k < *slot.count; k++)
        cJSON_AddItemToArray(list, fields_write(open_hole_fields, &holes[k], cJSON_CreateObject()));
    return list;
}

static bool read_open_holes(Slot slot, const cJSON *json)
{
    RepselOpenHole *holes = *(void **)slot.member =
        g_new0(RepselOpenHole, cJSON_GetArraySize(json));
    for (const cJSON *entry = json->child; entry; entry = entry->next)
        if (!fields_read(open_hole_fields, entry, &holes[(*slot.count)++], NULL, NULL))
            return false;
    return cJSON_IsArray(json);
}

const Codec open_holes_codec = {write_open_holes, read_open_holes,
                                "a list of holes with two values each"};

/* A large picture has millions of predictions, so they are deflated and in base64. Each is two
 * little-endian words: how far its example is past the one before, and the bits of its float. */
typedef struct {
    guint32 stride, bits;
} Packed;

static cJSON *write_predictions(Slot slot)
{
    if (!*slot.count)
        return NULL;
    const RepselPrediction *predictions = *(RepselPrediction **)slot.member;
    g_autofree Packed *packed = g_new(Packed, *slot.count);
    for (int k = 0; k < *slot.count; k++) {
        guint32 stride = predictions[k].example - (k ? predictions[k - 1].example : 0), bits;
        memcpy(&bits, &predictions[k].p_true, sizeof bits);
        packed[k] = (Packed){GUINT32_TO_LE(stride), GUINT32_TO_LE(bits)};
    }
    uLong size = *slot.count * sizeof(Packed), deflated_size = compressBound(size);
    g_autofree Bytef *deflated = g_malloc(deflated_size);
    compress2(deflated, &deflated_size, (Bytef *)packed, size, Z_BEST_SPEED);
    g_autofree char *text = g_base64_encode(deflated, deflated_size);
    return cJSON_CreateString(text);
}

static bool read_predictions(Slot slot, const cJSON *json)
{
    if (!cJSON_IsString(json))
        return false;
    gsize deflated_size;
    g_autofree Bytef *deflated = g_base64_decode(json->valuestring, &deflated_size);
    uLong size = slot.task->n_examples * sizeof(Packed);
    g_autofree Packed *packed = g_malloc(size);
    if (uncompress((Bytef *)packed, &size, deflated, deflated_size) != Z_OK ||
        size % sizeof(Packed))
        return false;

    *slot.count = (int)(size / sizeof(Packed));
    RepselPrediction *predictions = *(void **)slot.member = g_new(RepselPrediction, *slot.count);
    guint32 example = 0;
    for (int k = 0; k < *slot.count; k++) {
        float p_true;
        memcpy(&p_true, &(guint32){GUINT32_FROM_LE(packed[k].bits)}, sizeof p_true);
        example += GUINT32_FROM_LE(packed[k].stride);
        if (example >= (guint32)slot.task->n_examples || !(p_true >= 0 && p_true <= 1))
            return false;
        predictions[k] = (RepselPrediction){(int)example, p_true};
    }
    return true;
}

const Codec predictions_codec = {write_predictions, read_predictions,
                                 "packed predictions of the input's examples"};
