#pragma once

#include <glib.h>

typedef struct {
    double milliseconds; /* of CPU time, in all of the process's threads */
    double megabytes;    /* at its peak */
} Cost;

/* Runs a command line in a folder. Aborts unless it gives an answer, be that yes or no. */
Cost command_measure(const char *folder, const char *line);
/* Waits for a child in the same way. */
Cost command_await(GPid child, const char *line);
