#include "player.h"

#include "timeline.h"

static const int speeds[] = {1, 2, 4, 8, 15, 30, 60}; /* steps a second */
enum { USUAL_SPEED = 3, SOLVE_SLOWDOWN = 6 };

static Player *player_of(const RepselTask *task, Worker *worker)
{
    Player *player = g_new(Player, 1);
    *player = (Player){.log = g_ptr_array_new_with_free_func((GDestroyNotify)repsel_event_unref),
                       .worker = worker,
                       .state = repsel_state_new(task),
                       .speed = USUAL_SPEED};
    return player;
}

Player *player_new(const RepselTask *task, const RepselOptions *options, GError **error)
{
    Worker *worker = worker_new(task, options, NULL, error);
    return worker ? player_of(task, worker) : NULL;
}

Player *player_new_recorded(const RepselTask *task, const GPtrArray *log)
{
    Player *player = player_of(task, NULL);
    for (guint k = 0; k < log->len; k++)
        g_ptr_array_add(player->log, repsel_event_ref(log->pdata[k]));
    return player;
}

Player *player_new_branch(const RepselTask *task, const RepselOptions *options,
                          const RepselFork *fork, GError **error)
{
    Worker *worker = worker_new(task, options, fork, error);
    if (!worker)
        return NULL;
    Player *player = player_of(task, worker);
    for (; player->turn < fork->n_events; player->turn++)
        g_ptr_array_add(player->log, repsel_event_ref(fork->log[player->turn]));
    return player;
}

void player_free(Player *player)
{
    g_clear_pointer(&player->worker, worker_free);
    repsel_state_free(player->state);
    g_ptr_array_unref(player->log);
    g_free(player);
}

void player_start(Player *player)
{
    if (player->worker)
        worker_start(player->worker, player->log);
    player->last_news = g_get_monotonic_time();
    player_go_to(player, player->turn);
}

void player_await_turn(Player *player, int milliseconds)
{
    GPollFD news = {player_fd(player), G_IO_IN, 0};
    while ((int)player->log->len <= player->turn && g_poll(&news, 1, milliseconds) != 0)
        player_update(player);
}

void player_hold(Player *player, bool held)
{
    if (player->worker)
        worker_hold(player->worker, held);
}

int player_fd(const Player *player)
{
    return player->worker ? worker_fd(player->worker) : -1;
}

static int last_step(const Player *player)
{
    return (int)player->log->len - 1;
}

int player_step(const Player *player)
{
    return player->state->n_events - 1;
}

const RepselEvent *player_ending(const Player *player)
{
    const RepselEvent *event = player->log->pdata[last_step(player)];
    return event->kind == REPSEL_FINISHED ? event : NULL;
}

static bool is_complete(const Player *player)
{
    return player_ending(player) || !player->worker;
}

bool player_is_at_end(const Player *player)
{
    return is_complete(player) && player_step(player) == last_step(player);
}

bool player_is_waiting(const Player *player)
{
    return player->wanted > last_step(player);
}

static void seek(Player *player)
{
    if (is_complete(player) && player->wanted >= last_step(player)) {
        player->wanted = last_step(player);
        player->playing = false;
    }
    repsel_state_seek(player->state, (RepselEvent **)player->log->pdata,
                      MIN(player->wanted, last_step(player)) + 1);
}

void player_go_to(Player *player, int step)
{
    player->playing = false;
    player->wanted = MAX(step, 0);
    seek(player);
}

/* CEGIS alternates between solving and checking, so each of its candidates counts as a beginning.
 */
static bool begins_phase(const Player *player, int step)
{
    Phase phase = phase_of(player->log->pdata[step]);
    if (((const RepselEvent *)player->log->pdata[step])->kind == REPSEL_EDITED)
        return true;
    return phase != PHASE_CHECK && phase != phase_of(player->log->pdata[step - 1]);
}

void player_go_to_phase(Player *player, int direction)
{
    int step = player_step(player) + direction;
    while (step > 0 && step <= last_step(player) && !begins_phase(player, step))
        step += direction;
    player_go_to(player, step);
}

void player_toggle(Player *player)
{
    bool play = !player->playing;
    player_go_to(player, player_is_at_end(player) ? 0 : player_step(player));
    player->playing = play;
    player->due = g_get_monotonic_time();
}

void player_change_speed(Player *player, int direction)
{
    player->speed = CLAMP(player->speed + direction, 0, (int)G_N_ELEMENTS(speeds) - 1);
}

int player_steps_a_second(const Player *player)
{
    return speeds[player->speed];
}

/* A candidate is a whole new picture, and takes longer to take in than a pick. */
static gint64 time_on_show(const Player *player)
{
    gint64 time = G_USEC_PER_SEC / player_steps_a_second(player);
    if (phase_of(player->state->last) == PHASE_SELECT)
        return time;
    return MIN(SOLVE_SLOWDOWN * time, MAX(time, 2 * G_USEC_PER_SEC));
}

void player_update(Player *player)
{
    int before = player_step(player);
    gint64 now = g_get_monotonic_time();
    guint known = player->log->len;
    if (player->worker)
        worker_collect(player->worker, player->log);
    if (player->log->len > known)
        player->last_news = now;
    if (player->playing && now >= player->due)
        player->wanted = before + 1;
    seek(player);
    if (player_step(player) != before)
        player->due = now + time_on_show(player);
}
