#include "plain.h"

#include <stdio.h>
#include <unistd.h>

#include "outputs.h"
#include "reel.h"
#include "transcript.h"

static const char commands[] = "Enter: next step. b: back. A number: that step. end: the result. "
                               "list: a line for each step so far. q: quit.";

typedef struct {
    Reel *reel;
    GPtrArray *log;     /* the RepselEvents so far */
    RepselState *state; /* at the step last printed */
    bool exhausted;     /* the reel has no more */
} Reader;

/* Takes over the text. */
static void print(char *text)
{
    (void)fputs(text, stdout);
    g_free(text);
}

/* Prints that step, or the last if there are fewer. */
static void go_to(Reader *reader, int step)
{
    GPtrArray *log = reader->log;
    while (!reader->exhausted && (int)log->len <= step) {
        const RepselState *newest = reel_next(reader->reel);
        if (newest)
            g_ptr_array_add(log, repsel_event_ref(newest->last));
        reader->exhausted = !newest || newest->last->kind == REPSEL_FINISHED;
    }
    repsel_state_seek(reader->state, (RepselEvent **)log->pdata,
                      CLAMP(step, 0, (int)log->len - 1) + 1);
    print(transcript_step(reader->state));
    if (reader->exhausted && reader->state->n_events == (int)log->len)
        puts(reader->state->last->kind == REPSEL_FINISHED ? "That is the last step."
                                                          : "The recording is cut short here.");
}

static void obey(Reader *reader, const char *command)
{
    int step = reader->state->n_events - 1;
    gint64 number;
    if (!*command)
        go_to(reader, step + 1);
    else if (g_str_equal(command, "b"))
        go_to(reader, step - 1);
    else if (g_str_equal(command, "end"))
        go_to(reader, G_MAXINT);
    else if (g_ascii_string_to_signed(command, 10, 0, G_MAXINT, &number, NULL))
        go_to(reader, (int)number);
    else if (g_str_equal(command, "list"))
        print(transcript_run(reader->state->task, reader->log));
    else
        puts(commands);
}

/* NULL at the end of the input, or on Ctrl-C. */
static char *ask(void)
{
    (void)fputs("> ", stdout);
    (void)fflush(stdout);
    g_autofree char *line = NULL;
    if (getline(&line, &(size_t){}, stdin) >= 0)
        return g_ascii_strdown(g_strstrip(line), -1);
    putchar('\n');
    return NULL;
}

static ExitCode converse(Reel *reel, const Job *job, const Arguments *arguments)
{
    g_autoptr(GPtrArray) log = g_ptr_array_new_with_free_func((GDestroyNotify)repsel_event_unref);
    g_autoptr(RepselState) state = repsel_state_new(job->task);
    Reader reader = {reel, log, state, false};
    puts(commands);
    go_to(&reader, 0);
    while (!*job->options.cancelled) {
        g_autofree char *command = ask();
        if (!command || g_str_equal(command, "q"))
            break;
        obey(&reader, command);
    }
    if (reader.exhausted)
        return reel_deliver(reel, arguments->json);
    if (!reel_close(reel))
        return EXIT_BAD_INPUT;
    return *job->options.cancelled ? EXIT_INTERRUPTED : outputs_forgo(arguments);
}

static ExitCode recite(Reel *reel, const Arguments *arguments)
{
    for (const RepselState *state; (state = reel_next(reel));) {
        (void)fputs(state->n_events > 1 ? "\n" : "", stdout);
        print(transcript_step(state));
    }
    return reel_deliver(reel, arguments->json);
}

ExitCode plain_explore(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Job) job = job_open(arguments, &error);
    if (!job)
        return console_fail(error);
    job->options.predict = true;
    g_autoptr(Reel) reel = reel_new(job, arguments, &error);
    if (!reel)
        return console_fail(error);
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) ? converse(reel, job, arguments)
                                                         : recite(reel, arguments);
}
