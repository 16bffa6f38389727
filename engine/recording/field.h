/* Structs to JSON and back, by tables of their members. */
#pragma once

#include "json.h"

/* One value on its way in or out. */
typedef struct Field Field;
typedef struct {
    const Field *field;
    void *member;
    int *count;             /* of a list */
    const RepselTask *task; /* when reading examples or programs */
} Slot;

typedef struct {
    cJSON *(*write)(Slot slot); /* NULL if the member says nothing, and is left out */
    bool (*read)(Slot slot, const cJSON *json);
    const char *wanted; /* what `read` takes: "true or false" */
} Codec;

struct Field {
    const char *name; /* NULL ends a table */
    const Codec *codec;
    size_t at;                /* the member's offset */
    size_t count_at;          /* of a list: the offset of its length */
    double most;              /* of a number, which is never below 0; default: the type's */
    const char *const *names; /* of an enum, by value, and NULL last */
    bool required;
};

extern const Codec flag_codec, int_codec, float_codec, double_codec, seed_codec, enum_codec;
extern const Codec count_codec; /* an int that is left out if it is 0 */
extern const Codec text_codec;  /* a string that the struct owns */
extern const Codec label_codec; /* the same, with no control characters */
extern const Codec name_codec;  /* a label that lasts for ever */

/* Returns the object. */
cJSON *fields_write(const Field *fields, const void *record, cJSON *object);
/* Leaves alone the members that the object lacks, and passes over those that the table lacks. */
bool fields_read(const Field *fields, const cJSON *object, void *record, const RepselTask *task,
                 GError **error);
