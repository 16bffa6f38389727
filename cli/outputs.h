/* Where a result goes: standard output, and the files that -o, --program and --record name. */
#pragma once

#include "console.h"
#include "options.h"

/* Fails if the file could not be written, or is one that the command reads. */
bool outputs_spare_inputs(const char *path, const Arguments *arguments, GError **error);
/* Fails if one of the files could not be written, so that no run is wasted on it. */
bool outputs_check(const RepselTask *task, const Arguments *arguments, GError **error);

/* Hands over a finished run: writes the files, prints the result if `print` is set, and says what
 * went wrong, if anything did. */
ExitCode outputs_deliver(const RepselState *state, const Arguments *arguments, bool print);
/* Instead, for a run that the user left before its end. */
ExitCode outputs_forgo(const Arguments *arguments);
