#include "commands.h"

const Command command_table[] = {
    {"select", "FILE", "Choose a subset of the examples", 1, 2, FOR_SELECT, command_select},
    {"solve", "FILE", "Choose a subset, then find a program that fits them all", 1, 2, FOR_SOLVE,
     command_solve},
    {"check", "FILE SUBSET", "Prove a subset representative, or show a witness", 2, 3, FOR_CHECK,
     command_check},
    {"compare", "FILE", "Run every method on one input", 1, 2, FOR_COMPARE, command_compare},
    {"bench", "[SOURCE]...", "Run every method on many tasks", 0, G_MAXUINT, FOR_BENCH,
     command_bench},
    {"render", "FILE", "Draw a run, a recording, or the program in a result", 1, 2, FOR_RENDER,
     command_render},
    {"generate", "DOMAIN", "Write random tasks", 1, 1, FOR_GENERATE, command_generate},
    {"train", "DOMAIN", "Train a network on random tasks", 1, 1, FOR_TRAIN, command_train},
    {"precedence recommend", "PROBLEM", "Order a problem's symbols for a prover", 1, 1,
     FOR_RECOMMEND, command_recommend},
    {"precedence prove", "PROBLEM", "Run a prover under that order, and others near it", 1, 1,
     FOR_PROVE, command_prove},
    {"precedence collect", "LIST", "Try precedences on problems, to learn from", 1, 1, FOR_COLLECT,
     command_collect},
    {"precedence train", "LIST DATA...", "Train a recommender on what was collected", 2, G_MAXUINT,
     FOR_LEARN, command_learn},
    {"precedence evaluate", "LIST [DATA]...", "Judge recommenders on problems", 1, G_MAXUINT,
     FOR_EVALUATE, command_evaluate},
    {"precedence race", "LIST", "Set prove against the prover's automatic mode", 1, 1, FOR_RACE,
     command_race},
    {},
};

const Command *command_named(int count, char **words, int *n_words)
{
    bool is_precedence = count > 0 && g_str_equal(words[0], "precedence");
    *n_words = 1 + is_precedence;
    if (count < *n_words)
        return NULL;
    g_autofree char *name =
        g_strconcat(is_precedence ? PRECEDENCE_PREFIX : "", words[*n_words - 1], NULL);
    for (const Command *command = command_table; command->name; command++)
        if (g_str_equal(name, command->name))
            return command;
    return NULL;
}
