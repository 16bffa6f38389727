#include "keyboard.h"

#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "median.h"

enum { COLUMNS = 200, ROWS = 60, PATIENCE = 20 * 1000, QUIET = 200 }; /* cells; milliseconds */

/* Steps, leaps, layers, zoom, phases, the end and the start, play, help, the inspector and export.
 */
static const char *const tour[] = {
    "l", "l", "l", "\033[6~", "\033[6~", "h", "\t", "\t", "\t", "z", "j", "Z", "]", "]",
    "G", "h", "h", "[",       "g",       " ", " ",  "?",  "?",  "w", "w", "G", "p", "p",
};

/* Ctrl-L follows each key, so that the frame which answers it begins with this. */
static const char clear_screen[] = "\033[2J";

typedef struct {
    int fd;
    GPid child;
    GString *output;
} Explorer;

static double now(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* False if nothing comes in that many milliseconds, or the explorer has ended. */
static bool hear(Explorer *explorer, int milliseconds)
{
    char bytes[BUFSIZ];
    bool ready = poll(&(struct pollfd){explorer->fd, POLLIN, 0}, 1, milliseconds) > 0;
    ssize_t count = ready ? read(explorer->fd, bytes, sizeof bytes) : 0;
    g_string_append_len(explorer->output, bytes, MAX(count, 0));
    return count > 0;
}

static void await(Explorer *explorer, const char *text)
{
    while (!strstr(explorer->output->str, text))
        if (!hear(explorer, PATIENCE))
            g_error("the explorer does not answer");
}

static void type(Explorer *explorer, const char *keys)
{
    g_string_truncate(explorer->output, 0);
    if (write(explorer->fd, keys, strlen(keys)) < 0)
        g_error("the explorer takes no keys");
}

static void take_tour(Explorer *explorer, GArray *delays)
{
    enum { BETWEEN_KEYS = 8 }; /* milliseconds; faster than any key repeats */
    for (size_t k = 0; k < G_N_ELEMENTS(tour); k++) {
        for (double until = now(CLOCK_MONOTONIC) + BETWEEN_KEYS; now(CLOCK_MONOTONIC) < until;)
            hear(explorer, 1);
        g_autofree char *keys = g_strconcat(tour[k], "\f", NULL);
        double start = now(CLOCK_MONOTONIC);
        type(explorer, keys);
        await(explorer, clear_screen);
        g_array_append_vals(delays, &(double){now(CLOCK_MONOTONIC) - start}, 1);
    }
}

/* The explorer's CPU time in a second, once it has reached the end of its run. */
static double watch(Explorer *explorer)
{
    clockid_t clock;
    clock_getcpuclockid(explorer->child, &clock);
    do {
        type(explorer, "G\f");
        while (hear(explorer, QUIET))
            continue;
    } while (strstr(explorer->output->str, "solving"));
    double before = now(clock);
    hear(explorer, QUIET);
    return (now(clock) - before) * 1000 / QUIET;
}

static Explorer launch(const char *folder, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    Explorer explorer = {.output = g_string_new(NULL)};
    explorer.child = forkpty(&explorer.fd, NULL, NULL, &(struct winsize){ROWS, COLUMNS, 0, 0});
    if (explorer.child < 0)
        g_error("there is no pseudo-terminal");
    if (explorer.child > 0)
        return explorer;
    if (chdir(folder) == 0)
        execvp(words[0], words);
    _exit(2);
}

Responses keyboard_measure(const char *folder, const char *line)
{
    Responses responses;
    double start = now(CLOCK_MONOTONIC);
    Explorer explorer = launch(folder, line);
    await(&explorer, "paused");
    responses.first_frame = now(CLOCK_MONOTONIC) - start;

    g_autoptr(GArray) delays = g_array_new(FALSE, FALSE, sizeof(double));
    take_tour(&explorer, delays);
    responses.idle = watch(&explorer);
    take_tour(&explorer, delays);
    responses.usual_key = median((double *)delays->data, delays->len);
    responses.slowest_key = g_array_index(delays, double, delays->len - 1);

    type(&explorer, "q");
    while (hear(&explorer, PATIENCE))
        continue;
    responses.megabytes = command_await(explorer.child, line).megabytes;
    close(explorer.fd);
    g_string_free(explorer.output, TRUE);
    return responses;
}
