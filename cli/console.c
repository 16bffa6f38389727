#include "console.h"

#include <errno.h>
#include <locale.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "exhaustion.h"
#include "text.h"

static atomic_bool interrupted;
static bool showing_progress;

ExitCode exit_code_of(RepselStatus status)
{
    switch (status) {
    case REPSEL_SOLVED:
    case REPSEL_SELECTED:
        return EXIT_DONE;
    case REPSEL_UNSATISFIABLE:
        return EXIT_NO;
    case REPSEL_CANCELLED:
        return EXIT_INTERRUPTED;
    default:
        return EXIT_UNKNOWN;
    }
}

void console_open(const char *program)
{
    g_set_prgname(program);
    exhaustion_watch();
    /* Only the character set: numbers are written the same everywhere. */
    (void)setlocale(LC_CTYPE, "");
    /* A solver takes and frees tens of megabytes in a moment; keep them rather than ask again. */
    enum { HEAP_STEP = 32 << 20 };
    mallopt(M_TOP_PAD, HEAP_STEP);
    mallopt(M_MMAP_THRESHOLD, HEAP_STEP);
    /* A file that outgrows its limit is then a failed write like any other. */
    (void)signal(SIGXFSZ, SIG_IGN);
}

ExitCode console_close(ExitCode code)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return code;
    console_say("cannot write standard output: %s", g_strerror(errno));
    return EXIT_BAD_INPUT;
}

static void on_interrupt(int)
{
    atomic_store(&interrupted, true);
}

const atomic_bool *console_catch_interrupts(void)
{
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t k = 0; k < G_N_ELEMENTS(signals); k++) {
        struct sigaction before;
        sigaction(signals[k], NULL, &before);
        if (before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(signals[k], &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    }
    return &interrupted;
}

void console_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = text_printable(message);
    console_clear_progress();
    (void)fprintf(stderr, "%s: %s\n", g_get_prgname(), printable);
}

ExitCode console_fail(const GError *error)
{
    console_say("%s", error->message);
    return EXIT_BAD_INPUT;
}

void console_progress(const char *format, ...)
{
    if (!isatty(STDERR_FILENO))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "\r%-72s", line);
    showing_progress = true;
}

void console_clear_progress(void)
{
    if (showing_progress)
        (void)fprintf(stderr, "\r%72s\r", "");
    showing_progress = false;
}

void console_write(GBytes *content)
{
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    (void)fwrite(bytes, 1, size, stdout); /* console_close reports a failure */
}

ExitCode console_version(void)
{
    printf("%s %s\n", g_get_prgname(), repsel_version());
    return EXIT_DONE;
}
