#include "solver/watchdog.h"

static constexpr gint64 poll_interval = 20 * G_TIME_SPAN_MILLISECOND;

typedef struct {
    const Budget *budget; /* NULL between calls */
    void (*interrupt)(void *data);
    void *data;
    bool interrupted;
} Call;

struct Watchdog {
    GThread *thread; /* ends by itself when it finds no call to watch */
    GAsyncQueue *dismissal;
    GMutex lock; /* over the rest */
    Call call;
    bool watching;
};

static gpointer watch(gpointer data)
{
    Watchdog *watchdog = data;
    Call *call = &watchdog->call;
    bool watching = true;
    while (watching && !g_async_queue_timeout_pop(watchdog->dismissal, poll_interval)) {
        g_mutex_lock(&watchdog->lock);
        watching = watchdog->watching = call->budget != NULL;
        if (watching && budget_must_stop(call->budget)) {
            call->interrupted = true;
            call->interrupt(call->data);
        }
        g_mutex_unlock(&watchdog->lock);
    }
    return NULL;
}

Watchdog *watchdog_new(void)
{
    Watchdog *watchdog = g_new(Watchdog, 1);
    *watchdog = (Watchdog){.dismissal = g_async_queue_new()};
    g_mutex_init(&watchdog->lock);
    return watchdog;
}

void watchdog_free(Watchdog *watchdog)
{
    g_async_queue_push(watchdog->dismissal, watchdog);
    g_clear_pointer(&watchdog->thread, g_thread_join);
    g_async_queue_unref(watchdog->dismissal);
    g_mutex_clear(&watchdog->lock);
    g_free(watchdog);
}

void watchdog_start(Watchdog *watchdog, const Budget *budget, void (*interrupt)(void *data),
                    void *data)
{
    g_mutex_lock(&watchdog->lock);
    watchdog->call = (Call){budget, interrupt, data, .interrupted = false};
    if (!watchdog->watching) {
        g_clear_pointer(&watchdog->thread, g_thread_join);
        watchdog->thread = g_thread_new("watchdog", watch, watchdog);
        watchdog->watching = true;
    }
    g_mutex_unlock(&watchdog->lock);
}

bool watchdog_stop(Watchdog *watchdog)
{
    g_mutex_lock(&watchdog->lock);
    bool interrupted = watchdog->call.interrupted;
    watchdog->call = (Call){};
    g_mutex_unlock(&watchdog->lock);
    return interrupted;
}
