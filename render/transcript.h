/* Steps as linear plain text, for pipes and screen readers: no colour, no columns, no drawing. */
#pragma once

#include "repsel.h"

/* Everything that the explorer shows of the state's last step, one fact a line. */
char *transcript_step(const RepselState *state);

/* One line for each of the log's RepselEvents. */
char *transcript_run(const RepselTask *task, const GPtrArray *log);
