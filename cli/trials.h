/* What repsel compare and repsel bench have in common. */
#pragma once

#include "repsel.h"

/* Appends a RepselTrial for each method that can take the task on; for just one if the options
 * name it. `place` goes before the progress line. Stops early if the options are cancelled. */
bool trials_run(const RepselTask *task, const RepselOptions *options, const char *place,
                GArray *trials, GError **error);
