/* The runs of a lesson. Each starts when a page first needs it, and those of a page take
 * turns, so that their times can be compared. */
#pragma once

#include "lesson.h"
#include "player.h"
#include "precedence/lab.h"
#include "script.h"

typedef struct {
    RepselTask *task;
    RepselOptions options;
    char *model; /* its path, which the options point to */
    Player *player;
    Lab *lab;      /* in place of the task and the player, for a problem */
    GError *error; /* why it has neither */
} Performance;

typedef struct Stage Stage;

Stage *stage_new(const Lesson *lesson);
void stage_free(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

/* Never waits. Returns -1 once every run of the page has ended or failed; until then, a descriptor
 * that is readable when it is time to call again. */
int stage_prepare(Stage *stage, const Page *page);
/* Waits until the page is prepared. */
void stage_await(Stage *stage, const Page *page);
/* Of a run that a prepared page needs. */
const Performance *stage_performance(const Stage *stage, const Recipe *run);
