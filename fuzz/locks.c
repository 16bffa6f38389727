/* For `make races`. GLib makes its locks and counts from futexes and atomics, in code that
 * ThreadSanitizer has not seen, so these wrappers tell it what each call orders. */
#include <glib.h>

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,*-internal-linkage): the tools fix the names */
void __tsan_acquire(void *object);
void __tsan_release(void *object);

#define TAKES(name, parameters, arguments)    \
    void *__real_##name parameters;           \
    void *__wrap_##name parameters            \
    {                                         \
        void *item = __real_##name arguments; \
        __tsan_acquire(queue);                \
        return item;                          \
    }

void __real_g_mutex_lock(GMutex *mutex), __real_g_mutex_unlock(GMutex *mutex);
void __real_g_async_queue_push(GAsyncQueue *queue, void *item);
void __real_g_atomic_rc_box_release_full(void *box, GDestroyNotify clear);

void __wrap_g_mutex_lock(GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

void __wrap_g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

void __wrap_g_async_queue_push(GAsyncQueue *queue, void *item)
{
    __tsan_release(queue);
    __real_g_async_queue_push(queue, item);
}

void __wrap_g_atomic_rc_box_release_full(void *box, GDestroyNotify clear)
{
    __tsan_release(box);
    __tsan_acquire(box);
    __real_g_atomic_rc_box_release_full(box, clear);
}

TAKES(g_async_queue_try_pop, (GAsyncQueue * queue), (queue))
TAKES(g_async_queue_timeout_pop, (GAsyncQueue * queue, guint64 time), (queue, time))
/* NOLINTEND(*-reserved-identifier,cert-dcl*,*-internal-linkage) */
