#include "worker.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

struct Worker {
    RepselRun *run; /* the thread's own, once that has started */
    atomic_bool cancelled;
    GMutex gate; /* the thread passes it between steps */
    bool held;   /* the gate is locked, by the thread that owns the worker */
    GThread *thread;
    GAsyncQueue *events;
    int bell[2];
};

static gpointer work(gpointer data)
{
    Worker *worker = data;
    for (RepselEvent *event; (event = repsel_run_step(worker->run));) {
        g_async_queue_push(worker->events, event);
        (void)!write(worker->bell[WRITE_END], "", 1); /* a full pipe rings loudly enough */
        g_mutex_lock(&worker->gate);
        g_mutex_unlock(&worker->gate);
    }
    g_clear_pointer(&worker->run, repsel_run_free);
    return NULL;
}

Worker *worker_new(const RepselTask *task, const RepselOptions *options, const RepselFork *fork,
                   GError **error)
{
    g_autofree Worker *worker = g_new0(Worker, 1);
    RepselOptions own = *options;
    own.cancelled = &worker->cancelled;
    g_autoptr(RepselRun) run =
        fork ? repsel_run_fork(task, &own, fork, error) : repsel_run_new(task, &own, error);
    if (!run || !g_unix_open_pipe(worker->bell, FD_CLOEXEC, error))
        return NULL;
    g_unix_set_fd_nonblocking(worker->bell[READ_END], TRUE, NULL);
    g_unix_set_fd_nonblocking(worker->bell[WRITE_END], TRUE, NULL);
    g_mutex_init(&worker->gate);
    worker->run = g_steal_pointer(&run);
    worker->events = g_async_queue_new_full((GDestroyNotify)repsel_event_unref);
    return g_steal_pointer(&worker);
}

void worker_free(Worker *worker)
{
    worker_cancel(worker);
    worker_hold(worker, false);
    if (worker->thread)
        g_thread_join(worker->thread);
    g_clear_pointer(&worker->run, repsel_run_free);
    g_mutex_clear(&worker->gate);
    g_async_queue_unref(worker->events);
    close(worker->bell[READ_END]);
    close(worker->bell[WRITE_END]);
    g_free(worker);
}

void worker_start(Worker *worker, GPtrArray *log)
{
    if (log->len == 0)
        g_ptr_array_add(log, repsel_run_step(worker->run));
    worker->thread = g_thread_new("run", work, worker);
}

void worker_hold(Worker *worker, bool held)
{
    if (held != worker->held)
        (held ? g_mutex_lock : g_mutex_unlock)(&worker->gate);
    worker->held = held;
}

void worker_cancel(Worker *worker)
{
    atomic_store(&worker->cancelled, true);
}

int worker_fd(const Worker *worker)
{
    return worker->bell[READ_END];
}

void worker_collect(Worker *worker, GPtrArray *log)
{
    char rings[512];
    while (read(worker->bell[READ_END], rings, sizeof rings) > 0)
        continue;
    for (RepselEvent *event; (event = g_async_queue_try_pop(worker->events));)
        g_ptr_array_add(log, event);
}
