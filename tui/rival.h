/* A second method's run, kept at the same step as the first. */
#pragma once

#include "player.h"

typedef struct {
    size_t index; /* of its contender */
    const char *label;
    Player *player;
} Rival;

/* The first contender from `index` on that can take the task and is not the plan's own method; NULL
 * if there is none. */
Rival *rival_new(const RepselTask *task, const RepselOptions *options, const RepselPlan *plan,
                 size_t index);
void rival_free(Rival *rival);

/* Collects its news, and moves it as near to the step as it has come. */
void rival_follow(Rival *rival, int step);
