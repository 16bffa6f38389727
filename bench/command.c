#include "command.h"

#include <sys/resource.h>
#include <sys/wait.h>

static double milliseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

Cost command_await(GPid child, const char *line)
{
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        g_error("failed: %s", line);
    return (Cost){milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime),
                  (double)usage.ru_maxrss / 1024};
}

Cost command_measure(const char *folder, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                        G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
    GPid child;
    GError *error = NULL;
    if (!g_spawn_async(folder, words, NULL, flags, NULL, NULL, &child, &error))
        g_error("%s", error->message);
    return command_await(child, line);
}
