/* A cursor on the log of a run, live or recorded, which can also move by itself. */
#pragma once

#include "worker.h"

typedef struct {
    GPtrArray *log;     /* RepselEvents */
    Worker *worker;     /* adds to the log; NULL if that is all there */
    gint64 last_news;   /* when it last did */
    RepselState *state; /* at the cursor */
    int turn;           /* the step at which it turns off from another run; else 0 */
    int wanted;         /* the step to be at, which the log may not have reached yet */
    bool playing;
    int speed;
    gint64 due; /* when playing takes its next step */
} Player;

enum { STEP_LAST = G_MAXINT / 2 };

/* Of a live run. Nothing but player_free may come before player_start. */
Player *player_new(const RepselTask *task, const RepselOptions *options, GError **error);
/* Of the events that a log holds now. */
Player *player_new_recorded(const RepselTask *task, const GPtrArray *log);
/* Of a live run, whose log begins with the events that the fork keeps. */
Player *player_new_branch(const RepselTask *task, const RepselOptions *options,
                          const RepselFork *fork, GError **error);
void player_free(Player *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_free)

/* Goes to its own first step, and sets a live run going. The terminal must be open by now. */
void player_start(Player *player);
/* Waits until that step is in the log, for at most so long, or with -1 for as long as it takes. */
void player_await_turn(Player *player, int milliseconds);
/* Makes a live run wait after its current step, or go on again. */
void player_hold(Player *player, bool held);
/* Readable when player_update has news to collect; or -1. */
int player_fd(const Player *player);

int player_step(const Player *player);
/* The last event of the run, or NULL while it is still going. */
const RepselEvent *player_ending(const Player *player);
/* Whether no step follows this one, nor will. A recording may end before its run did. */
bool player_is_at_end(const Player *player);
/* Whether the cursor is held up by the solver. */
bool player_is_waiting(const Player *player);

/* These pause. */
void player_go_to(Player *player, int step);
/* To the next or the previous step at which a phase begins. */
void player_go_to_phase(Player *player, int direction);

void player_toggle(Player *player);
void player_change_speed(Player *player, int direction);
int player_steps_a_second(const Player *player);

/* Collects the news, and moves the cursor as far as the time and the log allow. */
void player_update(Player *player);
