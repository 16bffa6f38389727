/* Everything that one run reads, loaded, and its outputs found writable. */
#pragma once

#include "options.h"

typedef struct {
    RepselRecording *recording; /* that the task came out of; or NULL */
    RepselTask *task;
    GArray *subset;        /* or NULL */
    RepselOptions options; /* the arguments', with that subset as the selection; or a replay's */
    GPtrArray *log;        /* of RepselEvents: a recording's, or NULL until job_log is called */
} Job;

/* A recording is replayed, unless the arguments ask for a new run on the input that it holds. */
Job *job_open(const Arguments *arguments, GError **error);
void job_close(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_close)

/* Every event of the job's run, which takes place now unless it is recorded. */
const GPtrArray *job_log(Job *job, GError **error);
