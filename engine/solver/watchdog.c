#include "solver/watchdog.h"

static constexpr gint64 poll_interval = 20 * G_TIME_SPAN_MILLISECOND;

struct Watchdog {
    const Budget *budget;
    void (*interrupt)(void *data);
    void *data;
    GThread *thread;
    GAsyncQueue *dismissal;
};

static gpointer watch(gpointer data)
{
    Watchdog *watchdog = data;
    bool interrupted = false;
    while (!g_async_queue_timeout_pop(watchdog->dismissal, poll_interval))
        if (budget_must_stop(watchdog->budget)) {
            interrupted = true;
            watchdog->interrupt(watchdog->data);
        }
    return interrupted ? watchdog : NULL;
}

Watchdog *watchdog_start(const Budget *budget, void (*interrupt)(void *data), void *data)
{
    Watchdog *watchdog = g_new(Watchdog, 1);
    *watchdog = (Watchdog){budget, interrupt, data, .dismissal = g_async_queue_new()};
    watchdog->thread = g_thread_new("watchdog", watch, watchdog);
    return watchdog;
}

bool watchdog_stop(Watchdog *watchdog)
{
    g_async_queue_push(watchdog->dismissal, watchdog);
    bool interrupted = g_thread_join(watchdog->thread) != NULL;
    g_async_queue_unref(watchdog->dismissal);
    g_free(watchdog);
    return interrupted;
}
