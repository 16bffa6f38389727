/* A cursor on a growing log of events, which can also move by itself. */
#pragma once

#include "repsel.h"

typedef struct {
    GPtrArray *log;     /* RepselEvents; the worker's go here */
    RepselState *state; /* at the cursor */
    int wanted;         /* the step to be at, which the log may not have reached yet */
    bool playing;
    int speed;
    gint64 due; /* when playing takes its next step */
} Player;

enum { STEP_LAST = G_MAXINT / 2 };

Player *player_new(const RepselTask *task);
void player_free(Player *player);

int player_step(const Player *player);
/* The last event of the run, or NULL while it is still going. */
const RepselEvent *player_ending(const Player *player);
/* Whether the cursor is held up by the solver. */
bool player_is_waiting(const Player *player);

/* These pause. */
void player_go_to(Player *player, int step);
/* To the next or the previous step at which a phase begins. */
void player_go_to_phase(Player *player, int direction);

void player_toggle(Player *player);
void player_change_speed(Player *player, int direction);
int player_steps_a_second(const Player *player);

/* Moves the cursor as far as the time and the log allow. */
void player_update(Player *player);
