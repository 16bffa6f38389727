/* repsel complete: what a shell may offer for the last word of a command line. Each offer is a
 * line, with its help after a tab. No offer at all stands for the names of files. */
#include <stdio.h>

#include "commands.h"

static const struct {
    const char *name, *words; /* of an option or an operand */
} values[] = {
    {"method", "auto nn committee count h1 hasse random cegis full"},
    {"space", "any paper gallery tiny"},
    {"solver", "search cadical z3"},
    {"counterexample", "first random fixed"},
    {"domain", "drawing ordering dfa sketch"},
    {"ink", "light dark"},
    {"theme", "light dark"},
    {"figure", "step strip hasse screen"},
    {"prover", "e vampire"},
    {"DOMAIN", "drawing ordering dfa"},
};

static void offer(const char *typed, const char *word, const char *help)
{
    if (g_str_has_prefix(word, typed))
        printf("%s\t%s\n", word, help);
}

static void offer_values(const char *typed, const char *name)
{
    for (size_t k = 0; k < G_N_ELEMENTS(values); k++) {
        if (!g_str_equal(values[k].name, name))
            continue;
        g_auto(GStrv) words = g_strsplit(values[k].words, " ", -1);
        for (char **word = words; *word; word++)
            offer(typed, *word, "");
    }
}

/* The next word of each command whose name starts with `prefix`, once each. */
static void offer_commands(const char *typed, const char *prefix)
{
    g_autofree char *last = NULL;
    for (const Command *command = command_table; command->name; command++) {
        if (!g_str_has_prefix(command->name, prefix))
            continue;
        const char *rest = command->name + strlen(prefix);
        char *word = g_strndup(rest, strcspn(rest, " "));
        if (g_strcmp0(word, last) != 0)
            offer(typed, word, strchr(rest, ' ') ? "Symbol precedences" : command->summary);
        g_free(last);
        last = word;
    }
}

static bool is_named(const Option *option, const char *word)
{
    const char short_form[] = {'-', option->letter, '\0'};
    return g_str_has_prefix(word, "--") ? g_str_equal(word + 2, option->name)
                                        : g_str_equal(word, short_form);
}

static void offer_arguments(const char *typed, const char *before, Audience audience,
                            const char *operand)
{
    for (const Option *option = option_table; option->name; option++)
        if (option->audience & audience && option->value && is_named(option, before)) {
            offer_values(typed, option->name);
            return;
        }
    for (const Option *option = option_table; option->name && *typed == '-'; option++) {
        g_autofree char *word = g_strconcat("--", option->name, NULL);
        if (option->audience & audience)
            offer(typed, word, option->help);
    }
    offer_values(typed, operand);
}

ExitCode command_complete(int count, char **words)
{
    if (count < 2)
        return EXIT_DONE;
    const char *typed = words[count - 1], *before = words[count - 2];
    int n_named = 0;
    const Command *command = command_named(count - 2, words + 1, &n_named);
    if (g_str_has_suffix(words[0], "repsel-tui"))
        offer_arguments(typed, before, FOR_EXPLORER, "");
    else if (command)
        offer_arguments(typed, before, command->audience, command->operand);
    else if (n_named == count - 1)
        offer_commands(typed, n_named > 1 ? PRECEDENCE_PREFIX : "");
    return EXIT_DONE;
}
