/* Messages, progress, signals and exit codes: how both programs behave at a shell. */
#pragma once

#include "repsel.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_NO = 1, /* a definite no */
    EXIT_BAD_INPUT = 2,
    EXIT_UNKNOWN = 3,
    EXIT_INTERRUPTED = 130,
} ExitCode;

ExitCode exit_code_of(RepselStatus status);

/* Call first. */
void console_open(const char *program);
/* Call last. Turns a failure to write standard output into a message and an exit code. */
ExitCode console_close(ExitCode code);

/* From now on SIGINT, SIGTERM and SIGHUP only set the flag that this returns. */
const atomic_bool *console_catch_interrupts(void);

/* One line on standard error, with the program's name before it and no control characters. */
void console_say(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Says the error's message and returns EXIT_BAD_INPUT. */
ExitCode console_fail(const GError *error);

/* A line that the next one replaces, if standard error is a terminal. */
void console_progress(const char *format, ...) G_GNUC_PRINTF(1, 2);
void console_clear_progress(void);

void console_write(GBytes *content);
ExitCode console_version(void);
