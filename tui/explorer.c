#include "explorer.h"

#include "help.h"
#include "keys.h"

static const gint64 clock_tick = G_USEC_PER_SEC / 10;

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
    g_clear_pointer(&explorer->dialog, save_prompt_free);
    g_clear_pointer(&explorer->editor, editor_free);
    g_clear_pointer(&explorer->rival, rival_free);
    g_clear_pointer(&explorer->league, league_free);
    g_free(explorer->notice);
    g_free(explorer);
}

void explorer_notify(Explorer *explorer, const char *notice)
{
    g_free(explorer->notice);
    explorer->notice = g_strdup(notice);
}

void explorer_start(Explorer *explorer)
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
    explorer_start(explorer);
}

bool explorer_offers(const Explorer *explorer, Layer layer)
{
    /* Side by side, each method has one pane, and the optimum has its own. */
    if (explorer->rival && (layer == LAYER_TARGET || layer == LAYER_REFERENCE))
        return layer == LAYER_TARGET;
    return frame_offers(&explorer->layout, explorer->task, layer);
}

static void follow_run(Explorer *explorer)
{
    Layer natural = explorer->rival
                        ? LAYER_TARGET
                        : frame_natural_layer(&explorer->layout, explorer->player->state);
    if (natural != explorer->natural_layer || !explorer_offers(explorer, explorer->layer))
        explorer->layer = explorer->natural_layer = natural;
    /* At the end of its own run, the first method waits for the second to show its result too. */
    bool ended = explorer->player->state->last->kind == REPSEL_FINISHED;
    if (explorer->rival)
        rival_follow(explorer->rival, ended ? STEP_LAST : player_step(explorer->player));
}

static void press(Explorer *explorer, Key key)
{
    explorer_notify(explorer, NULL);
    if (explorer->dialog) {
        if (!save_prompt_press(explorer->dialog, key, &explorer->notice))
            g_clear_pointer(&explorer->dialog, save_prompt_free);
    } else if (explorer->editor) {
        if (!editor_press(explorer->editor, key))
            g_clear_pointer(&explorer->editor, editor_free);
    } else if (explorer->showing_help || explorer->showing_league) {
        explorer->showing_help = explorer->showing_league = false;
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

static void draw_run(Explorer *explorer, Scene *scene)
{
    explorer->layout = layout_for(scene->width, scene->height);
    follow_run(explorer);
    g_autofree char *activity = describe_activity(explorer);
    const Player *player = explorer->player;
    Frame frame = {player->state, player->log, explorer->layer, activity, explorer->scrolls, {0}};
    if (explorer->rival)
        frame.rival = (Side){explorer->rival->label, explorer->rival->player->state};
    frame_draw(scene, &explorer->layout, &frame);

    Pen footer = pen_in(scene, explorer->layout.footer);
    if (explorer->notice)
        pen_write(&footer, STYLE_STRONG, "%s", explorer->notice);
    else
        help_draw_footer(&footer, explorer);
    if (explorer->showing_help)
        help_draw(scene);
    if (explorer->showing_league)
        league_draw(explorer->league, scene);
    if (explorer->dialog)
        save_prompt_draw(explorer->dialog, scene);
}

static void draw(Explorer *explorer)
{
    g_autoptr(Scene) scene = terminal_new_scene(explorer->terminal);
    if (explorer->editor)
        editor_draw(explorer->editor, scene);
    else
        draw_run(explorer, scene);
    terminal_show(explorer->terminal, scene);
}

/* When the screen must next change with no key or event to prompt it; 0 for never. */
static gint64 next_wake(const Explorer *explorer, bool league_busy)
{
    const Player *player = explorer->player;
    if (player->playing && !player_is_waiting(player))
        return player->due;
    bool busy = player_is_waiting(player) || league_busy ||
                (explorer->rival && player_is_waiting(explorer->rival->player));
    return busy ? g_get_monotonic_time() + clock_tick : 0;
}

static void collect_news(Explorer *explorer)
{
    guint before = explorer->player->log->len;
    worker_collect(explorer->worker, explorer->player->log);
    if (explorer->player->log->len > before)
        explorer->last_news = g_get_monotonic_time();
    player_update(explorer->player);
}

static bool is_leaving(const Explorer *explorer)
{
    return explorer->quitting || explorer->painting;
}

void explorer_run(Explorer *explorer, Terminal *terminal, const atomic_bool *interrupted)
{
    explorer->terminal = terminal;
    explorer->quitting = explorer->painting = false;
    while (!is_leaving(explorer)) {
        /* Asked before drawing, so that its last row is never missed. */
        bool league_busy = explorer->showing_league && !league_is_done(explorer->league);
        draw(explorer);
        if (!terminal_wait(terminal, worker_fd(explorer->worker),
                           next_wake(explorer, league_busy)) ||
            atomic_load(interrupted))
            break;
        collect_news(explorer);
        for (Key key; !is_leaving(explorer) && (key = terminal_read_key(terminal));)
            press(explorer, key);
    }
    explorer->terminal = NULL;
}
