#include "job.h"

#include "outputs.h"
#include "shelf.h"

static bool open_recording(Job *job, const char *path, GBytes *content, GError **error)
{
    const RepselOptions *options = &job->options;
    if (options->domain || options->ink || options->scale) {
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION,
                    "%s: a recording keeps its own --domain, --ink and --scale", path);
        return false;
    }
    job->recording = repsel_recording_parse(path, content, error);
    if (!job->recording)
        return false;
    job->task = g_steal_pointer(&job->recording->task);
    return true;
}

static bool open_input(Job *job, const Arguments *arguments, GError **error)
{
    const char *path = arguments->operands->pdata[0];
    g_autoptr(GBytes) content =
        arguments->content ? g_bytes_ref(arguments->content) : shelf_or_file_read(path, error);
    if (content && repsel_is_recording(content))
        return open_recording(job, path, content, error);
    job->task = content ? repsel_task_parse(path, content, &job->options, error) : NULL;
    return job->task;
}

Job *job_open(const Arguments *arguments, GError **error)
{
    g_autoptr(Job) job = g_new0(Job, 1);
    job->options = arguments->engine;
    if (!open_input(job, arguments, error) || !outputs_check(job->task, arguments, error))
        return NULL;
    if (arguments->subset &&
        !(job->subset = repsel_subset_load(job->task, arguments->subset, error)))
        return NULL;
    job->options.given = job->subset;
    if (job->recording && !arguments->new_run) {
        job->options = job->recording->options;
        job->log = g_steal_pointer(&job->recording->log);
    }
    return g_steal_pointer(&job);
}

void job_close(Job *job)
{
    g_clear_pointer(&job->log, g_ptr_array_unref);
    g_clear_pointer(&job->task, repsel_task_free);
    g_clear_pointer(&job->subset, g_array_unref);
    g_clear_pointer(&job->recording, repsel_recording_free);
    g_free(job);
}

const GPtrArray *job_log(Job *job, GError **error)
{
    if (!job->log)
        job->log = repsel_run_log(job->task, &job->options, error);
    return job->log;
}
