#include "explorer.h"

#include "challenge/challenge.h"
#include "help.h"
#include "mouse.h"
#include "whatif/inspector.h"
#include "whatif/whatif.h"

static constexpr gint64 clock_tick = G_USEC_PER_SEC / 10;

Explorer *explorer_new(const RepselTask *task, const RepselOptions *options, GError **error)
{
    RepselOptions own = *options;
    own.predict = true;
    Player *player = player_new(task, &own, error);
    return player ? explorer_new_for(player, &own) : NULL;
}

Explorer *explorer_new_recorded(const RepselTask *task, const RepselOptions *options,
                                const GPtrArray *log)
{
    return explorer_new_for(player_new_recorded(task, log), options);
}

Explorer *explorer_new_for(Player *player, const RepselOptions *options)
{
    Explorer *explorer = g_new(Explorer, 1);
    *explorer = (Explorer){.task = player->state->task,
                           .options = *options,
                           .player = player,
                           .earlier = g_ptr_array_new_with_free_func((GDestroyNotify)player_free),
                           .natural_layer = LAYERS};
    return explorer;
}

void explorer_free(Explorer *explorer)
{
    inspector_close(explorer);
    player_free(explorer->player);
    g_ptr_array_unref(explorer->earlier);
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

void explorer_restart(Explorer *explorer)
{
    g_autoptr(GError) error = NULL;
    Player *player = player_new(explorer->task, &explorer->options, &error);
    if (!player) {
        explorer_notify(explorer, error->message);
        return;
    }
    while (whatif_exists(explorer))
        whatif_undo(explorer);
    player_free(explorer->player);
    explorer->player = player;
    player_start(player);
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
    /* A change is watched in the layer that it was made in. */
    if (explorer->inspector && explorer_offers(explorer, explorer->layer))
        return;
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

static void run_challenge(Explorer *explorer, Terminal *terminal)
{
    explorer->challenging = false;
    Leave leave = challenge_run(explorer->task, &explorer->options, terminal);
    explorer->leave = leave == LEAVE_BACK ? LEAVE_NOT : leave;
}

static Leave press(void *self, Key key, Terminal *terminal)
{
    Explorer *explorer = self;
    player_update(explorer->player);
    Mouse mouse = terminal_mouse(terminal);
    if (key == PRESS_MOUSE && mouse.action == MOUSE_RELEASE)
        return LEAVE_NOT;
    explorer_notify(explorer, NULL);
    if (explorer->dialog) {
        explorer->exported.terminal = terminal;
        if (!save_prompt_press(explorer->dialog, key, mouse, &explorer->notice))
            g_clear_pointer(&explorer->dialog, save_prompt_free);
    } else if (explorer->editor) {
        if (!editor_press(explorer->editor, key, mouse))
            g_clear_pointer(&explorer->editor, editor_free);
    } else if (explorer->showing_help || explorer->showing_league) {
        explorer->showing_help = explorer->showing_league = false;
    } else if (!explorer->inspector || !inspector_press(explorer, key, mouse)) {
        if (key == PRESS_MOUSE)
            mouse_dispatch(explorer, mouse);
        else
            keys_dispatch(explorer, key);
    }
    if (explorer->challenging)
        run_challenge(explorer, terminal);
    follow_run(explorer);
    return explorer->leave;
}

static char *describe_activity(const Explorer *explorer)
{
    const Player *player = explorer->player;
    if ((int)player->log->len <= player->turn)
        return g_strdup("changing");
    if (player_is_waiting(player))
        return g_strdup_printf(
            "solving %d s", (int)((g_get_monotonic_time() - player->last_news) / G_USEC_PER_SEC));
    if (player->playing)
        return g_strdup_printf("playing %d/s", player_steps_a_second(player));
    return g_strdup(player_is_at_end(player) ? "cut short" : "paused");
}

static void lay_out(Explorer *explorer, int width, int height)
{
    Layout layout = frame_layout(explorer->task, width, height);
    explorer->layout = explorer->inspector ? frame_with_panel(explorer->task, layout) : layout;
}

static void draw_run(Explorer *explorer, Scene *scene)
{
    lay_out(explorer, scene->width, scene->height);
    follow_run(explorer);
    g_autofree char *activity = describe_activity(explorer);
    const Player *player = explorer->player;
    Frame frame = {player->state, player->log,       explorer->layer,
                   activity,      explorer->scrolls, .branch = whatif_label(explorer)};
    if (explorer->rival)
        frame.rival = (Side){explorer->rival->label, explorer->rival->player->state};
    frame_draw(scene, &explorer->layout, &frame);

    const Binding *keys = explorer->inspector ? inspector_key_table : key_table;
    Pen footer = pen_in(scene, explorer->layout.footer);
    if (explorer->notice)
        pen_write(&footer, STYLE_STRONG, "%s", explorer->notice);
    else if (!explorer->inspector || !inspector_is_asking(explorer))
        help_draw_footer(&footer, keys, explorer);
    if (explorer->inspector)
        inspector_draw(explorer, scene);
    if (explorer->showing_help)
        help_draw(scene, keys, explorer->player->state->last->plan.predictor);
    if (explorer->showing_league)
        league_draw(explorer->league, scene);
    if (explorer->dialog)
        save_prompt_draw(explorer->dialog, scene);
}

static void draw(void *self, Scene *scene)
{
    Explorer *explorer = self;
    if (explorer->editor)
        editor_draw(explorer->editor, scene);
    else
        draw_run(explorer, scene);
}

static Alarm update(void *self)
{
    Explorer *explorer = self;
    Player *player = explorer->player;
    player_update(player);
    follow_run(explorer);
    if (player->playing && !player_is_waiting(player))
        return (Alarm){player_fd(player), player->due};
    bool busy = player_is_waiting(player) ||
                (explorer->showing_league && !league_is_done(explorer->league)) ||
                (explorer->rival && player_is_waiting(explorer->rival->player));
    return (Alarm){player_fd(player), busy ? g_get_monotonic_time() + clock_tick : 0};
}

Leave explorer_run(Explorer *explorer, Terminal *terminal)
{
    explorer->leave = LEAVE_NOT;
    explorer->painting = false;
    return screen_run(&(Screen){draw, press, update}, explorer, terminal);
}
