/* The table of all methods, which fills in row by row from a thread of its own. */
#pragma once

#include "repsel.h"
#include "scene.h"

typedef struct League League;

/* Starts at once. The task must outlive it. */
League *league_new(const RepselTask *task, const RepselOptions *options);
void league_free(League *league);

bool league_is_done(League *league);
void league_draw(League *league, Scene *scene);
