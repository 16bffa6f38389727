#include <stdio.h>
#include <string.h>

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
    {0},
};

/* The commands whose names begin alike, and which take the same kinds of operand. */
typedef struct {
    const char *prefix;
    int width; /* of the column that names them */
    const char *operand_help;
} Family;

static const Family on_examples = {
    "", 18,
    "FILE is a PNG picture, labelled strings or relations; - is standard input.\n"
    "A sketch is two files wherever FILE stands: SKETCH.smt2 TABLE.csv.\n"
    "DOMAIN is drawing, ordering or dfa. SOURCE is a domain or a folder of tasks.\n"};

static const Family on_problems = {
    "precedence ", 24,
    "PROBLEM is a first-order problem in TPTP's CNF or FOF. LIST is a file that\n"
    "names problems, one a line. DATA is a file of attempts that collect wrote.\n"};

static const Family *family_of(const Command *command)
{
    return g_str_has_prefix(command->name, on_problems.prefix) ? &on_problems : &on_examples;
}

static void print_family(const Family *family, FILE *stream)
{
    (void)fprintf(stream, "usage: repsel %sCOMMAND OPERAND [OPTION]...\n\n", family->prefix);
    for (const Command *command = commands; command->name; command++) {
        g_autofree char *form = g_strconcat(command->name, " ", command->operand, NULL);
        if (family_of(command) == family)
            (void)fprintf(stream, "  %-*s %s\n", family->width, form + strlen(family->prefix),
                          command->summary);
    }
    (void)fprintf(stream, "\n%s\n", family->operand_help);
}

static void print_overview(bool only_precedence, FILE *stream)
{
    if (!only_precedence)
        print_family(&on_examples, stream);
    print_family(&on_problems, stream);
    (void)fprintf(stream,
                  "'repsel %sCOMMAND --help' lists the options.\n"
                  "'repsel-tui %s.\n",
                  only_precedence ? on_problems.prefix : "",
                  only_precedence ? "PROBLEM' shows what a precedence does"
                                  : "FILE' shows a run step by step");
}

static ExitCode print_help(const Command *command)
{
    printf("usage: repsel %s %s [OPTION]...\n\n%s.\n%s\n", command->name, command->operand,
           command->summary, family_of(command)->operand_help);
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
    bool is_precedence = argc > 1 && g_str_equal(argv[1], "precedence");
    int words = is_precedence ? 2 : 1;
    if (argc <= words) {
        print_overview(is_precedence, stderr);
        return EXIT_BAD_INPUT;
    }
    g_autofree char *name = g_strconcat(is_precedence ? on_problems.prefix : "", argv[words], NULL);
    for (const Command *command = commands; command->name; command++)
        if (g_str_equal(name, command->name))
            return run_command(command, argc - words, argv + words);
    if (g_strv_contains((const char *[]){"--version", "-V", NULL}, argv[words]))
        return console_version();
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[words])) {
        print_overview(is_precedence, stdout);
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
