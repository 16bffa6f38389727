#include "job.h"

#include "outputs.h"

Job *job_open(const Arguments *arguments, GError **error)
{
    g_autoptr(Job) job = g_new0(Job, 1);
    job->options = arguments->engine;
    job->task = repsel_task_load(arguments->operands->pdata[0], &job->options, error);
    if (!job->task || !outputs_check(job->task, arguments, error))
        return NULL;
    if (arguments->subset &&
        !(job->subset = repsel_subset_load(job->task, arguments->subset, error)))
        return NULL;
    job->options.given = job->subset;
    return g_steal_pointer(&job);
}

void job_close(Job *job)
{
    g_clear_pointer(&job->log, g_ptr_array_unref);
    g_clear_pointer(&job->task, repsel_task_free);
    g_clear_pointer(&job->subset, g_array_unref);
    g_free(job);
}

const GPtrArray *job_log(Job *job, GError **error)
{
    if (!job->log)
        job->log = repsel_run_log(job->task, &job->options, error);
    return job->log;
}
