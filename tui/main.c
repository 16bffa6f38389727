#include <stdio.h>

#include "commands.h"
#include "explorer.h"
#include "job.h"
#include "outputs.h"

static ExitCode print_help(void)
{
    puts("usage: repsel-tui FILE [OPTION]...\n\n"
         "Step through example selection and synthesis. Press ? inside for the keys.\n"
         "FILE is a PNG picture, labelled strings or relations; - is standard input.\n"
         "With no terminal, the result is printed as by 'repsel solve'.\n");
    options_print_help(FOR_EXPLORER);
    return EXIT_DONE;
}

/* Back at the shell: hands over the run's result, if the user let it finish. */
static ExitCode conclude(Player *player, const Arguments *arguments)
{
    const RepselEvent *ending = player_ending(player);
    if (!ending || ending->status == REPSEL_CANCELLED) {
        if (arguments->outputs->len || arguments->programs->len)
            console_say("the run did not finish, so no file was written");
        return EXIT_DONE;
    }
    player_go_to(player, STEP_LAST);
    return outputs_deliver(player->state, arguments, arguments->json);
}

static ExitCode explore(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Job) job = job_open(arguments, &error);
    if (!job)
        return console_fail(error);
    g_autoptr(Explorer) explorer = explorer_new(job->task, &job->options, &error);
    const atomic_bool *interrupted = console_catch_interrupts();
    Terminal *terminal = explorer ? terminal_open(&error) : NULL;
    if (!terminal)
        return console_fail(error);
    explorer_run(explorer, terminal, interrupted);
    terminal_close(terminal);
    return explorer->quitting ? conclude(explorer->player, arguments) : EXIT_INTERRUPTED;
}

static ExitCode run(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Arguments) arguments = arguments_parse(argc, argv, FOR_EXPLORER, &error);
    if (!arguments)
        return console_fail(error);
    if (arguments->help)
        return print_help();
    if (arguments->version)
        return console_version();
    if (arguments->operands->len != 1) {
        console_say("name one file, or try a random one: repsel generate drawing | repsel-tui -");
        return EXIT_BAD_INPUT;
    }
    return terminal_is_present() ? explore(arguments) : command_run(arguments);
}

int main(int argc, char **argv)
{
    console_open("repsel-tui");
    return console_close(run(argc, argv));
}
