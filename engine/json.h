/* cJSON, fitted to GLib's way of freeing, and the pieces that repsel's documents share. */
#pragma once

#include <cJSON.h>

#include "repsel.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* On one line. Free with g_free. */
char *json_print(const cJSON *json);

/* An object that starts by saying what it is. */
cJSON *json_document(const char *format, int version);

/* To six decimals: more would only be noise. NAN becomes null. */
void json_add_rounded(cJSON *object, const char *name, double value);
/* True, false, or null if unproved. */
void json_add_claim(cJSON *object, const char *name, RepselClaim claim);
void json_add_seconds(cJSON *object, const RepselSeconds *spent);
