/* An exact counter for any space small enough to list: it is told what every program does. */
#pragma once

#include "domain.h"

typedef struct Census Census;

/* Fails with REPSEL_ERROR_LIMIT if that many programs are too many for the task. `advice` says how
 * to get a smaller space. */
Census *census_new(const RepselTask *task, double n_programs, const char *advice, GError **error);
/* Counts one program, by the task's own interpreter. */
void census_add(Census *census, const void *program);
/* Takes over the census. */
Predictor *census_finish(Census *census);
