/* A second method's run, kept at the same step as the first. */
#pragma once

#include "player.h"

typedef struct {
    size_t next; /* the index of the contender to follow it */
    const char *label;
    Player *player;
    bool borrowed;
} Rival;

/* The first contender from `index` on that can take the task and is not the plan's own method; NULL
 * if there is none. */
Rival *rival_new(const RepselTask *task, const RepselOptions *options, const RepselPlan *plan,
                 size_t index);
/* A run that stays the caller's, and comes before every contender. */
Rival *rival_borrow(const char *label, Player *player);
void rival_free(Rival *rival);

/* Collects its news, and moves it as near to the step as it has come. */
void rival_follow(Rival *rival, int step);
