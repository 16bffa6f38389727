#include "recording/field.h"

#include <math.h>

#include "error.h"

static Slot slot_of(const Field *field, const void *record, const RepselTask *task)
{
    char *base = (char *)record;
    return (Slot){field, base + field->at, (void *)(base + field->count_at), task};
}

cJSON *fields_write(const Field *fields, const void *record, cJSON *object)
{
    for (const Field *field = fields; field->name; field++) {
        cJSON *value = field->codec->write(slot_of(field, record, NULL));
        if (value)
            cJSON_AddItemToObject(object, field->name, value);
    }
    return object;
}

bool fields_read(const Field *fields, const cJSON *object, void *record, const RepselTask *task,
                 GError **error)
{
    for (const Field *field = fields; field->name; field++) {
        const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, field->name);
        if (!value && field->required)
            return fail(error, REPSEL_ERROR_INPUT, "\"%s\" is missing", field->name);
        if (value && !field->codec->read(slot_of(field, record, task), value))
            return fail(error, REPSEL_ERROR_INPUT, "\"%s\" is not %s", field->name,
                        field->codec->wanted);
    }
    return true;
}

static cJSON *write_flag(Slot slot)
{
    return *(bool *)slot.member ? cJSON_CreateTrue() : NULL;
}

static bool read_flag(Slot slot, const cJSON *json)
{
    *(bool *)slot.member = cJSON_IsTrue(json);
    return cJSON_IsBool(json);
}

const Codec flag_codec = {write_flag, read_flag, "true or false"};

static bool is_in_range(Slot slot, const cJSON *json)
{
    double value = cJSON_GetNumberValue(json);
    return value >= 0 && value <= (slot.field->most > 0 ? slot.field->most : DBL_MAX);
}

static cJSON *write_int(Slot slot)
{
    return *(int *)slot.member >= 0 ? cJSON_CreateNumber(*(int *)slot.member) : NULL;
}

static bool read_int(Slot slot, const cJSON *json)
{
    *(int *)slot.member = json->valueint;
    return json_is_whole(json, 0, G_MAXINT) && is_in_range(slot, json);
}

const Codec int_codec = {write_int, read_int, "a whole number in its range"};

static cJSON *write_count(Slot slot)
{
    return *(int *)slot.member ? write_int(slot) : NULL;
}

const Codec count_codec = {write_count, read_int, "a whole number in its range"};

/* cJSON's own digits may be one bit off. */
static cJSON *number_json(double value, const char *format)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, format, MIN(value, DBL_MAX));
    return isnan(value) ? NULL : cJSON_CreateRaw(digits);
}

static cJSON *write_float(Slot slot)
{
    return number_json(*(float *)slot.member, "%.9g");
}

static bool read_float(Slot slot, const cJSON *json)
{
    *(float *)slot.member = (float)json->valuedouble;
    return is_in_range(slot, json);
}

const Codec float_codec = {write_float, read_float, "a number in its range"};

static cJSON *write_double(Slot slot)
{
    double value = *(double *)slot.member;
    g_autoptr(cJSON) brief = number_json(value, "%.15g");
    bool exact = brief && g_ascii_strtod(brief->valuestring, NULL) == value;
    return exact ? g_steal_pointer(&brief) : number_json(value, "%.17g");
}

static bool read_double(Slot slot, const cJSON *json)
{
    *(double *)slot.member = json->valuedouble;
    return is_in_range(slot, json);
}

const Codec double_codec = {write_double, read_double, "a number in its range"};

/* JSON numbers lose digits past 2^53. */
static cJSON *write_seed(Slot slot)
{
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, *(guint64 *)slot.member);
    return cJSON_CreateString(digits);
}

static bool read_seed(Slot slot, const cJSON *json)
{
    return cJSON_IsString(json) &&
           g_ascii_string_to_unsigned(json->valuestring, 10, 0, G_MAXUINT64, slot.member, NULL);
}

const Codec seed_codec = {write_seed, read_seed, "a whole number in quotes"};

static cJSON *write_enum(Slot slot)
{
    int value = *(int *)slot.member;
    return value || slot.field->required ? cJSON_CreateString(slot.field->names[value]) : NULL;
}

static bool read_enum(Slot slot, const cJSON *json)
{
    for (int value = 0; slot.field->names[value]; value++)
        if (g_strcmp0(slot.field->names[value], cJSON_GetStringValue(json)) == 0) {
            *(int *)slot.member = value;
            return true;
        }
    return false;
}

const Codec enum_codec = {write_enum, read_enum, "a name that this repsel knows"};

static cJSON *write_text(Slot slot)
{
    const char *text = *(char **)slot.member;
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? cJSON_CreateString(valid) : NULL;
}

static bool read_text(Slot slot, const cJSON *json)
{
    *(char **)slot.member = g_strdup(cJSON_GetStringValue(json));
    return cJSON_IsString(json);
}

const Codec text_codec = {write_text, read_text, "text"};

static bool is_label(const cJSON *json)
{
    const char *at = cJSON_GetStringValue(json);
    while (at && !g_unichar_iscntrl(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at && !*at;
}

static bool read_label(Slot slot, const cJSON *json)
{
    return is_label(json) && read_text(slot, json);
}

const Codec label_codec = {write_text, read_label, "one line of text"};

static bool read_name(Slot slot, const cJSON *json)
{
    *(const char **)slot.member = g_intern_string(cJSON_GetStringValue(json));
    return is_label(json);
}

const Codec name_codec = {write_text, read_name, "a name"};
