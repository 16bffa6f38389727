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
    const GPtrArray *paths = arguments->operands;
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    RepselFile files[REPSEL_MOST_FILES] = {};
    for (guint k = 0; k < paths->len; k++) {
        files[k].path = paths->pdata[k];
        files[k].content = k == 0 && arguments->content ? g_bytes_ref(arguments->content)
                                                        : shelf_or_file_read(files[k].path, error);
        if (!files[k].content)
            return false;
        g_ptr_array_add(contents, files[k].content);
    }
    if (paths->len == 1 && repsel_is_recording(files[0].content))
        return open_recording(job, files[0].path, files[0].content, error);
    if (!job->options.domain && repsel_is_problem(files[0].path, files[0].content)) {
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_INPUT,
                    "%s: this is a problem for a theorem prover; try 'repsel precedence prove'",
                    files[0].path);
        return false;
    }
    job->task = repsel_task_read(files, (int)paths->len, &job->options, error);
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
