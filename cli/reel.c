#include "reel.h"

#include <errno.h>
#include <stdio.h>

#include "outputs.h"

struct Reel {
    const Job *job;
    const Arguments *arguments;
    RepselRun *run;        /* NULL for a replay */
    RepselState *replayed; /* NULL for a run */
    FILE *record;          /* or NULL */
    int failure;           /* the errno of the first write that failed */
};

/* Takes over the line. Nothing follows a failure, so that what was written still replays. */
static void record(Reel *reel, GBytes *line)
{
    gsize size;
    const char *bytes = g_bytes_get_data(line, &size);
    if (!reel->failure && (fwrite(bytes, 1, size, reel->record) < size || fflush(reel->record)))
        reel->failure = errno;
    g_bytes_unref(line);
}

static bool start_recording(Reel *reel, GError **error)
{
    reel->record = fopen(reel->arguments->record, "wb");
    if (reel->record)
        record(reel, repsel_record_header(reel->job->task, &reel->job->options));
    else
        reel->failure = errno;
    if (reel->failure)
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OUTPUT, "cannot write %s: %s",
                    reel->arguments->record, g_strerror(reel->failure));
    return !reel->failure;
}

Reel *reel_new(Job *job, const Arguments *arguments, GError **error)
{
    g_autoptr(Reel) reel = g_new(Reel, 1);
    *reel = (Reel){.job = job, .arguments = arguments};
    /* A replay shows the network's view of every method, as the explorer does. */
    job->options.predict |= arguments->record != NULL;
    job->options.cancelled = console_catch_interrupts();
    if (job->log)
        reel->replayed = repsel_state_new(job->task);
    else if (!(reel->run = repsel_run_new(job->task, &job->options, error)))
        return NULL;
    return !arguments->record || start_recording(reel, error) ? g_steal_pointer(&reel) : NULL;
}

void reel_free(Reel *reel)
{
    if (reel->record)
        (void)fclose(reel->record);
    g_clear_pointer(&reel->run, repsel_run_free);
    g_clear_pointer(&reel->replayed, repsel_state_free);
    g_free(reel);
}

static const RepselState *state_of(const Reel *reel)
{
    return reel->run ? repsel_run_state(reel->run) : reel->replayed;
}

static bool step(Reel *reel)
{
    if (reel->run) {
        g_autoptr(RepselEvent) event = repsel_run_step(reel->run);
        return event;
    }
    const GPtrArray *log = reel->job->log;
    if (reel->replayed->n_events == (int)log->len)
        return false;
    repsel_state_apply(reel->replayed, log->pdata[reel->replayed->n_events]);
    return true;
}

const RepselState *reel_next(Reel *reel)
{
    if (!step(reel))
        return NULL;
    if (reel->record)
        record(reel, repsel_record_event(state_of(reel)->last));
    return state_of(reel);
}

bool reel_close(Reel *reel)
{
    if (reel->record && fclose(g_steal_pointer(&reel->record)) != 0 && !reel->failure)
        reel->failure = errno;
    if (reel->failure)
        console_say("cannot write all of %s: %s", reel->arguments->record,
                    g_strerror(reel->failure));
    return !reel->failure;
}

ExitCode reel_deliver(Reel *reel, bool print)
{
    bool recorded = reel_close(reel);
    ExitCode code = outputs_deliver(state_of(reel), reel->arguments, print);
    return recorded ? code : EXIT_BAD_INPUT;
}
