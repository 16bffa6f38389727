#pragma once

#include "console.h"
#include "options.h"

typedef struct {
    const char *name, *operand, *summary;
    guint fewest, most; /* operands */
    Audience audience;
    ExitCode (*run)(const Arguments *arguments);
} Command;

#define PRECEDENCE_PREFIX "precedence "

/* Ends with an empty row. */
extern const Command command_table[];

/* The command that the first words name, or NULL. `n_words` receives how many its name takes. */
const Command *command_named(int count, char **words, int *n_words);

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

/* Takes the words of a command line, from the program to the one being typed, and no options. */
ExitCode command_complete(int count, char **words);
