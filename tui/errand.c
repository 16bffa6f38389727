#include "errand.h"

/* Until the first has passed, the screen stays as it is and keys wait their turn. */
static constexpr guint64 unnoticed = G_USEC_PER_SEC / 4;
static constexpr guint64 glance = G_USEC_PER_SEC / 100;

typedef struct {
    Errand errand;
    void *data;
    atomic_bool cancelled;
    GAsyncQueue *done;
} Runner;

static gpointer run(gpointer data)
{
    Runner *runner = data;
    runner->errand(runner->data, &runner->cancelled);
    g_async_queue_push(runner->done, runner);
    return NULL;
}

static void show(Terminal *terminal, const char *title, bool cancelled)
{
    enum { WIDTH = 40, HEIGHT = 3 };
    Scene *scene = terminal_new_scene(terminal);
    Pen pen = scene_dialog(scene, WIDTH, HEIGHT, title);
    pen_write(&pen, STYLE_PLAIN, "%s", cancelled ? "Stopping…" : "Working…");
    pen_button(&pen, PRESS_ESCAPE, "Esc", "cancel");
    terminal_show(terminal, scene);
}

bool errand_run(Terminal *terminal, const char *title, Errand errand, void *data)
{
    g_autoptr(GAsyncQueue) done = g_async_queue_new();
    Runner runner = {errand, data, .done = done};
    GThread *thread = g_thread_new("errand", run, &runner);
    for (guint64 wait = unnoticed; !g_async_queue_timeout_pop(done, wait); wait = glance) {
        bool present = terminal_wait(terminal, -1, g_get_monotonic_time());
        for (Key key; present && (key = terminal_read_key(terminal));)
            runner.cancelled |= key == PRESS_ESCAPE;
        runner.cancelled |= !present;
        show(terminal, title, runner.cancelled);
    }
    g_thread_join(thread);
    return !runner.cancelled;
}
