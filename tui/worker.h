/* Takes a run to its end on a thread of its own, so that the screen never waits for the solver. */
#pragma once

#include "repsel.h"

typedef struct Worker Worker;

/* Sets the run up, from the fork unless that is NULL, but starts nothing. The task must outlive the
 * worker. */
Worker *worker_new(const RepselTask *task, const RepselOptions *options, const RepselFork *fork,
                   GError **error);
/* Cancels the run and waits for the thread. */
void worker_free(Worker *worker);

/* Adds the run's first event to the log if that is empty, and starts the thread on the rest. */
void worker_start(Worker *worker, GPtrArray *log);
/* A worker that is held begins no new step. */
void worker_hold(Worker *worker, bool held);
/* The run still ends with an event, which says that it was cancelled. */
void worker_cancel(Worker *worker);

/* Readable when there are events to collect. */
int worker_fd(const Worker *worker);
void worker_collect(Worker *worker, GPtrArray *log);
