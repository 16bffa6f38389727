/* Another program, run with no shell and under limits. It never outlives the call, or repsel. */
#pragma once

#include "budget.h"
#include "repsel.h"

enum { MOST_FILES = 2 };

typedef struct {
    const char *const *argv;       /* the program is sought on the PATH */
    GBytes *input;                 /* its standard input */
    const char *files[MOST_FILES]; /* what it finds in /dev/fd/3 and on; empty if NULL */
    double seconds;                /* of CPU time */
    int megabytes;
    Budget budget;
} Launch;

typedef struct {
    char *output;   /* standard output and standard error together */
    int exit_code;  /* or -1 */
    int signal;     /* that ended it; or 0 */
    bool stopped;   /* since its seconds ran out, or the budget said so */
    bool flooded;   /* it was killed for printing too much */
    double seconds; /* of CPU time */
} Ending;

/* Fails only if the program cannot be started. */
bool child_run(const Launch *launch, Ending *ending, GError **error);
void ending_clear(Ending *ending);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ending, ending_clear)
