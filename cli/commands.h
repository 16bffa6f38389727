#pragma once

#include "console.h"
#include "options.h"

/* The number of operands has been checked. */
ExitCode command_select(const Arguments *arguments);
ExitCode command_solve(const Arguments *arguments);
ExitCode command_check(const Arguments *arguments);
ExitCode command_compare(const Arguments *arguments);
ExitCode command_bench(const Arguments *arguments);
ExitCode command_render(const Arguments *arguments);
ExitCode command_generate(const Arguments *arguments);
ExitCode command_train(const Arguments *arguments);
ExitCode command_recommend(const Arguments *arguments);
ExitCode command_prove(const Arguments *arguments);
ExitCode command_collect(const Arguments *arguments);
ExitCode command_learn(const Arguments *arguments);
ExitCode command_evaluate(const Arguments *arguments);
ExitCode command_race(const Arguments *arguments);

/* One run on the first operand, with the options just as they are. */
ExitCode command_run(const Arguments *arguments);
