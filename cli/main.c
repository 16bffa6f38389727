#include <stdio.h>
#include <string.h>

#include "commands.h"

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
    PRECEDENCE_PREFIX, 24,
    "PROBLEM is a first-order problem in TPTP's CNF or FOF. LIST is a file that\n"
    "names problems, one a line. DATA is a file of attempts that collect wrote.\n"};

static const Family *family_of(const Command *command)
{
    return g_str_has_prefix(command->name, on_problems.prefix) ? &on_problems : &on_examples;
}

static void print_family(const Family *family, FILE *stream)
{
    (void)fprintf(stream, "usage: repsel %sCOMMAND OPERAND [OPTION]...\n\n", family->prefix);
    for (const Command *command = command_table; command->name; command++) {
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
    if (argc > 1 && g_str_equal(argv[1], "complete"))
        return command_complete(argc - 2, argv + 2);
    int words;
    const Command *command = command_named(argc - 1, argv + 1, &words);
    if (command)
        return run_command(command, argc - words, argv + words);
    bool is_precedence = words > 1;
    if (argc <= words) {
        print_overview(is_precedence, stderr);
        return EXIT_BAD_INPUT;
    }
    if (g_strv_contains((const char *[]){"--version", "-V", NULL}, argv[words]))
        return console_version();
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[words])) {
        print_overview(is_precedence, stdout);
        return EXIT_DONE;
    }
    console_say("unknown command '%s%s'; see 'repsel --help'",
                is_precedence ? PRECEDENCE_PREFIX : "", argv[words]);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    console_open("repsel");
    return console_close(dispatch(argc, argv));
}
