/* cJSON, fitted to GLib's way of freeing, and the pieces that repsel's documents share. */
#pragma once

#include <cJSON.h>

#include "repsel.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* On one line. Free with g_free. */
char *json_print(const cJSON *json);

/* Makes one element of an array. */
typedef cJSON *(*JsonElement)(const void *source, int index);
/* Prints an array an element at a time, since a tree takes many times the room of its text. */
void json_append_array(GString *text, JsonElement element, const void *source, int count);
/* The same, as a member of an object. It is there to be printed, and cannot be looked into. */
void json_add_array(cJSON *object, const char *name, JsonElement element, const void *source,
                    int count);

/* An object that starts by saying what it is. */
cJSON *json_document(const char *format, int version);

/* Whether the value is a whole number from `low` to `high`. */
bool json_is_whole(const cJSON *json, double low, double high);

/* To six decimals: more would only be noise. NAN becomes null. */
void json_add_rounded(cJSON *object, const char *name, double value);
/* True, false, or null if unproved. */
void json_add_claim(cJSON *object, const char *name, RepselClaim claim);
void json_add_seconds(cJSON *object, const RepselSeconds *spent);

/* In quotes, as json_print would give it, and at once if nothing in it needs an escape. */
void json_append_string(GString *json, const char *text);
