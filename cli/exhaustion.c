#include "exhaustion.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "console.h"
#include "json.h"

/* The solvers are in C++. They throw only when they cannot allocate, and nothing in C can catch. */
typedef void (*Handler)(void);
Handler std_set_terminate(Handler handler) __asm__("_ZSt13set_terminatePFvvE");

static _Atomic Handler rescue_first;

static void give_up(void)
{
    Handler rescue = rescue_first;
    if (rescue)
        rescue();
    (void)fprintf(stderr, "%s: out of memory\n", program_invocation_short_name);
    _exit(EXIT_UNKNOWN);
}

/* GLib's own errors are failures to get memory, or a thread's stack. */
static void on_glib_error(const char *, GLogLevelFlags, const char *, void *)
{
    give_up();
}

/* cJSON would leave a member out, and go on. */
static void *allocate(size_t size)
{
    void *block = malloc(size);
    if (!block)
        give_up();
    return block;
}

void exhaustion_watch(void)
{
    std_set_terminate(give_up);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      on_glib_error, NULL);
    cJSON_InitHooks(&(cJSON_Hooks){allocate, free});
}

void exhaustion_set_rescue(void (*rescue)(void))
{
    rescue_first = rescue;
}
