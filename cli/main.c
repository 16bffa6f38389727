#include <stdio.h>

#include "commands.h"

typedef struct {
    const char *name, *operand, *summary;
    guint fewest, most; /* operands */
    Audience audience;
    ExitCode (*run)(const Arguments *arguments);
} Command;

static const Command commands[] = {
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
    {"precedence collect", "LIST", "Try precedences on problems, to learn from", 1, 1, FOR_COLLECT,
     command_collect},
    {"precedence train", "LIST DATA...", "Train a recommender on what was collected", 2, G_MAXUINT,
     FOR_LEARN, command_learn},
    {"precedence evaluate", "LIST [DATA]...", "Judge recommenders on problems", 1, G_MAXUINT,
     FOR_EVALUATE, command_evaluate},
    {0},
};

static const char operand_help[] =
    "FILE is a PNG picture, labelled strings or relations; - is standard input.\n"
    "A sketch is two files wherever FILE stands: SKETCH.smt2 TABLE.csv.\n"
    "DOMAIN is drawing, ordering or dfa. SOURCE is a domain or a folder of tasks.\n";

static void print_overview(FILE *stream)
{
    (void)fputs("usage: repsel COMMAND OPERAND [OPTION]...\n\n", stream);
    for (const Command *command = commands; command->name; command++) {
        g_autofree char *form = g_strconcat(command->name, " ", command->operand, NULL);
        (void)fprintf(stream, "  %-18s %s\n", form, command->summary);
    }
    (void)fprintf(stream,
                  "\n%s'repsel COMMAND --help' lists the options.\n"
                  "'repsel-tui FILE' shows a run step by step.\n",
                  operand_help);
}

static ExitCode print_help(const Command *command)
{
    printf("usage: repsel %s %s [OPTION]...\n\n%s.\n%s\n", command->name, command->operand,
           command->summary, operand_help);
    options_print_help(command->audience);
    return EXIT_DONE;
}

static ExitCode run_command(const Command *command, int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Arguments) arguments = arguments_parse(argc, argv, command->audience, &error);
    if (!arguments)
        return console_fail(error);
    if (arguments->help)
        return print_help(command);
    if (arguments->version)
        return console_version();
    if (arguments->operands->len < command->fewest || arguments->operands->len > command->most) {
        console_say("%s takes %s; see 'repsel %s --help'", command->name, command->operand,
                    command->name);
        return EXIT_BAD_INPUT;
    }
    return command->run(arguments);
}

static ExitCode dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    int words = g_str_equal(argv[1], "precedence") && argc > 2 ? 2 : 1;
    g_autofree char *name = g_strconcat(argv[1], words == 2 ? " " : NULL, argv[words], NULL);
    for (const Command *command = commands; command->name; command++)
        if (g_str_equal(name, command->name))
            return run_command(command, argc - words, argv + words);
    if (g_strv_contains((const char *[]){"--version", "-V", NULL}, argv[1]))
        return console_version();
    if (g_strv_contains((const char *[]){"--help", "-h", "help", "precedence", NULL},
                        argv[words])) {
        print_overview(stdout);
        return EXIT_DONE;
    }
    console_say("unknown command '%s'; see 'repsel --help'", name);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    console_open("repsel");
    return console_close(dispatch(argc, argv));
}
