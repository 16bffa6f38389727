#pragma once

#include "options.h"

/* The operands as a list and its data, with progress shown and interrupts caught. The result points
 * into the arguments, and into `data`, which the caller frees with g_free. */
RepselStudy study_of(const Arguments *arguments, const char ***data);

/* Of RepselRecommenders; NULL if one cannot be opened. */
GPtrArray *recommenders_named(char *const *names, guint count, guint64 seed, GError **error);
