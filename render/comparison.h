#pragma once

#include "repsel.h"

/* A table of RepselTrials on one task, a row each, under 78 columns. */
char *comparison_text(const GArray *trials);

/* What its columns mean. */
extern const char comparison_key[];
