/* What repsel compare and repsel bench have in common. */
#pragma once

#include "repsel.h"

typedef struct {
    const RepselOptions *options;
    int jobs;          /* trials at once; 0 is one a core */
    const char *title; /* of the progress line */
    int done, total;   /* tasks, for that line; a total of 0 shows none */
} Heat;

/* Appends, task by task, a RepselTrial for each method that can take the task on; for just one if
 * the options name it. Returns how many of the tasks that is, which is fewer than all if the
 * options are cancelled, or -1 on an error. */
int trials_run(RepselTask *const *tasks, int n_tasks, Heat heat, GArray *trials, GError **error);
