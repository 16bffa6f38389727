#include <stdio.h>

#include "commands.h"
#include "outputs.h"
#include "paint_file.h"
#include "plain.h"
#include "session.h"

static ExitCode print_help(void)
{
    puts("usage: repsel-tui FILE [OPTION]...\n"
         "       repsel-tui --paint [WIDTHxHEIGHT] [OPTION]...\n\n"
         "Step through example selection and synthesis. Press ? inside for the keys.\n"
         "FILE is a PNG picture, labelled strings, relations or a recorded run;\n"
         "- is standard input.\n"
         "With no terminal, the result is printed as by 'repsel solve'.\n");
    options_print_help(FOR_EXPLORER);
    return EXIT_DONE;
}

/* Back at the shell: hands over the run's result, if the user let it finish. */
static ExitCode conclude(const Explorer *explorer, const Arguments *arguments)
{
    const RepselEvent *ending = explorer ? player_ending(explorer->player) : NULL;
    if (!ending || ending->status == REPSEL_CANCELLED)
        return outputs_forgo(arguments);
    player_go_to(explorer->player, STEP_LAST);
    return outputs_deliver(explorer->player->state, arguments, arguments->json);
}

/* However far it got. */
static bool record(const Explorer *explorer, const char *path)
{
    if (!explorer) {
        console_say("there was no run, so %s was not written", path);
        return true;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) run =
        repsel_record(explorer->task, &explorer->options, explorer->player->log);
    if (!repsel_file_write(path, run, &error))
        console_fail(error);
    return !error;
}

static void keep_unsaved(const RepselPicture *picture)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = paint_file_rescue(picture, &error);
    if (path)
        console_say("the unsaved picture is in %s", path);
    else
        console_say("the unsaved picture is lost: %s", error->message);
}

static ExitCode explore(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Session) session = session_new(arguments, &error);
    Terminal *terminal = session ? terminal_open(console_catch_interrupts(), &error) : NULL;
    if (!terminal)
        return console_fail(error);
    bool quit = session_run(session, terminal);
    terminal_close(terminal);
    bool recorded = !arguments->record || record(session->explorer, arguments->record);
    if (!quit && session_unsaved(session))
        keep_unsaved(session_unsaved(session));
    ExitCode code = quit ? conclude(session->explorer, arguments) : EXIT_INTERRUPTED;
    return recorded ? code : EXIT_BAD_INPUT;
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
    if (arguments->operands->len > 1 || (arguments->operands->len == 0 && !arguments->paint)) {
        console_say("name one file, paint one with --paint, or try a random one: "
                    "repsel generate drawing | repsel-tui -");
        return EXIT_BAD_INPUT;
    }
    bool needs_screen = arguments->paint || arguments->challenge;
    if (arguments->plain && !needs_screen)
        return plain_explore(arguments);
    if (!arguments->plain && terminal_is_present())
        return explore(arguments);
    if (!needs_screen)
        return command_run(arguments);
    console_say("--%s %s", arguments->paint ? "paint" : "challenge",
                arguments->plain ? "cannot be --plain" : "needs a terminal");
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    console_open("repsel-tui");
    return console_close(run(argc, argv));
}
