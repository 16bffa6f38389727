#include <stdio.h>

#include "commands.h"
#include "menu/catalog.h"
#include "menu/menu.h"
#include "outputs.h"
#include "paint/paint_file.h"
#include "plain.h"

static ExitCode print_help(void)
{
    puts("usage: repsel-tui [FILE] [OPTION]...\n"
         "       repsel-tui --paint [WIDTHxHEIGHT] [OPTION]...\n\n"
         "Step through example selection and synthesis. Press ? inside for the keys.\n"
         "FILE is a PNG picture, labelled strings, relations, a recorded run, a lesson,\n"
         "a TPTP problem whose symbols you can put in order, or two files:\n"
         "SKETCH.smt2 TABLE.csv.\n"
         "- is standard input. With no FILE, a menu offers lessons and samples.\n"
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

/* Back at the shell, with the session that the user left from. */
static ExitCode finish(const Session *session, Leave leave)
{
    const Arguments *arguments = session->arguments;
    const Docket *docket = session->lab ? lab_docket(session->lab) : NULL;
    if (docket && !docket->problem && docket->trouble)
        return console_fail(docket->trouble);
    bool recorded = !arguments->record || record(session->explorer, arguments->record);
    bool interrupted = leave == LEAVE_INTERRUPTED;
    if (interrupted && session_unsaved(session))
        keep_unsaved(session_unsaved(session));
    ExitCode code = interrupted ? EXIT_INTERRUPTED : conclude(session->explorer, arguments);
    return recorded ? code : EXIT_BAD_INPUT;
}

/* Takes over the request. */
static ExitCode explore(Request *request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Session) session = session_new(request, &error);
    Terminal *terminal = session ? terminal_open(console_catch_interrupts(), &error) : NULL;
    if (!terminal)
        return console_fail(error);
    Leave leave = session_run(session, terminal, NULL);
    terminal_close(terminal);
    return finish(session, leave);
}

static ExitCode offer_menu(char **command_line)
{
    g_autoptr(GError) error = NULL;
    Terminal *terminal = terminal_open(console_catch_interrupts(), &error);
    if (!terminal)
        return console_fail(error);
    g_autoptr(Session) session = NULL;
    Leave leave = menu_run(command_line, terminal, &session);
    terminal_close(terminal);
    if (session)
        finish(session, leave);
    return leave == LEAVE_INTERRUPTED ? EXIT_INTERRUPTED : EXIT_DONE;
}

static ExitCode print_lesson(const Lesson *lesson)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *text = lesson_transcript(lesson, warnings, &error);
    if (!text)
        return console_fail(error);
    (void)fputs(text, stdout);
    for (guint k = 0; k < warnings->len; k++)
        console_say("%s", (const char *)warnings->pdata[k]);
    return EXIT_DONE;
}

static ExitCode print_problem(const Request *request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Lab) lab = request_open_lab(request, &error);
    if (!lab || !lab_await(lab, &error))
        return console_fail(error);
    lab_print(lab);
    return EXIT_DONE;
}

static ExitCode go_without_screen(const Request *request)
{
    const Arguments *arguments = request->arguments;
    if (request->lesson)
        return print_lesson(request->lesson);
    if (request->is_problem)
        return print_problem(request);
    if (arguments->paint || arguments->challenge) {
        console_say("--%s %s", arguments->paint ? "paint" : "challenge",
                    arguments->plain ? "cannot be --plain" : "needs a terminal");
        return EXIT_BAD_INPUT;
    }
    if (!request_is_for_menu(request))
        return (arguments->plain ? plain_explore : command_run)(arguments);
    g_autofree char *menu = catalog_text();
    (void)fputs(menu, stdout);
    return EXIT_DONE;
}

static ExitCode run(char **command_line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Request) request = request_parse(command_line, &error);
    if (!request)
        return console_fail(error);
    if (request->arguments->help)
        return print_help();
    if (request->arguments->version)
        return console_version();
    if (request->arguments->plain || !terminal_is_present())
        return go_without_screen(request);
    return request_is_for_menu(request) ? offer_menu(command_line)
                                        : explore(g_steal_pointer(&request));
}

int main(int, char **argv)
{
    console_open("repsel-tui");
    return console_close(run(argv));
}
