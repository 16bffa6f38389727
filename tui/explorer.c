#include "explorer.h"

#include "help.h"
#include "keys.h"

static const gint64 clock_tick = G_USEC_PER_SEC / 4;

Explorer *explorer_new(const RepselTask *task, const RepselOptions *options, GError **error)
{
    RepselOptions own = *options;
    own.predict = true;
    Worker *worker = worker_new(task, &own, error);
    if (!worker)
        return NULL;
    Explorer *explorer = g_new(Explorer, 1);
    *explorer = (Explorer){.task = task,
                           .options = own,
                           .worker = worker,
                           .player = player_new(task),
                           .natural_layer = LAYERS};
    return explorer;
}

void explorer_free(Explorer *explorer)
{
    worker_free(explorer->worker);
    player_free(explorer->player);
    g_clear_pointer(&explorer->dialog, export_dialog_free);
    g_free(explorer->notice);
    g_free(explorer);
}

void explorer_notify(Explorer *explorer, const char *notice)
{
    g_free(explorer->notice);
    explorer->notice = g_strdup(notice);
}

static void start(Explorer *explorer)
{
    worker_start(explorer->worker, explorer->player->log);
    explorer->last_news = g_get_monotonic_time();
    player_go_to(explorer->player, 0);
}

void explorer_restart(Explorer *explorer)
{
    g_autoptr(GError) error = NULL;
    Worker *worker = worker_new(explorer->task, &explorer->options, &error);
    if (!worker) {
        explorer_notify(explorer, error->message);
        return;
    }
    worker_free(explorer->worker);
    player_free(explorer->player);
    explorer->worker = worker;
    explorer->player = player_new(explorer->task);
    start(explorer);
}

static void follow_run(Explorer *explorer)
{
    Layer natural = frame_natural_layer(&explorer->layout, explorer->player->state);
    if (natural != explorer->natural_layer ||
        !frame_offers(&explorer->layout, explorer->task, explorer->layer))
        explorer->layer = explorer->natural_layer = natural;
}

static void press(Explorer *explorer, Key key)
{
    explorer_notify(explorer, NULL);
    if (explorer->dialog) {
        if (!export_dialog_press(explorer->dialog, key, &explorer->notice))
            g_clear_pointer(&explorer->dialog, export_dialog_free);
    } else if (explorer->showing_help) {
        explorer->showing_help = false;
    } else {
        keys_dispatch(explorer, key);
    }
    follow_run(explorer);
}

static char *describe_activity(const Explorer *explorer)
{
    const Player *player = explorer->player;
    if (player_is_waiting(player))
        return g_strdup_printf(
            "solving %d s", (int)((g_get_monotonic_time() - explorer->last_news) / G_USEC_PER_SEC));
    if (player->playing)
        return g_strdup_printf("playing %d/s", player_steps_a_second(player));
    return g_strdup("paused");
}

static void draw(Explorer *explorer)
{
    g_autoptr(Scene) scene = terminal_new_scene(explorer->terminal);
    explorer->layout = layout_for(scene->width, scene->height);
    follow_run(explorer);
    g_autofree char *activity = describe_activity(explorer);
    const Player *player = explorer->player;
    frame_draw(scene, &explorer->layout,
               &(Frame){player->state, player->log, explorer->layer, activity, explorer->scrolls});

    Pen footer = pen_in(scene, explorer->layout.footer);
    if (explorer->notice)
        pen_write(&footer, STYLE_STRONG, "%s", explorer->notice);
    else
        help_draw_footer(&footer, explorer);
    if (explorer->showing_help)
        help_draw(scene);
    if (explorer->dialog)
        export_dialog_draw(explorer->dialog, scene);
    terminal_show(explorer->terminal, scene);
}

/* When the screen must next change with no key or event to prompt it; 0 for never. */
static gint64 next_wake(const Explorer *explorer)
{
    if (player_is_waiting(explorer->player))
        return g_get_monotonic_time() + clock_tick;
    return explorer->player->playing ? explorer->player->due : 0;
}

static void collect_news(Explorer *explorer)
{
    guint before = explorer->player->log->len;
    worker_collect(explorer->worker, explorer->player->log);
    if (explorer->player->log->len > before)
        explorer->last_news = g_get_monotonic_time();
    player_update(explorer->player);
}

void explorer_run(Explorer *explorer, Terminal *terminal, const atomic_bool *interrupted)
{
    explorer->terminal = terminal;
    start(explorer);
    while (!explorer->quitting) {
        draw(explorer);
        if (!terminal_wait(terminal, worker_fd(explorer->worker), next_wake(explorer)) ||
            atomic_load(interrupted))
            break;
        collect_news(explorer);
        for (Key key; !explorer->quitting && (key = terminal_read_key(terminal));)
            press(explorer, key);
    }
    explorer->terminal = NULL;
}
