#pragma once

#include "console.h"
#include "options.h"

/* Each command takes one operand: a file or a domain. */
ExitCode command_select(const char *path, const Arguments *arguments);
ExitCode command_solve(const char *path, const Arguments *arguments);
/* As command_solve, but the method is left as it is. */
ExitCode command_run(const char *path, const Arguments *arguments);
ExitCode command_generate(const char *domain, const Arguments *arguments);
ExitCode command_train(const char *domain, const Arguments *arguments);
