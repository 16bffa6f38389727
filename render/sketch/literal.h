/* The values of holes, which events hold as SMT-LIB literals. */
#pragma once

#include "json.h"

/* A hole's literal in the parsed JSON of a program; "?" if a damaged recording has none. */
const char *literal_in(const cJSON *program, const char *hole);

/* Near enough to place it on an axis. False is 0 and true is 1. */
double literal_number(const char *literal);
/* As a person writes it: "-3", "0.25", "1/3", "0x2f". A long fraction is rounded: "≈35.91". */
char *literal_text(const char *literal);
