/* Rules on the player's subset, on another thread: first whether it is representative, and then
 * whether a pick could go. A newer subset cancels the work on an older one. */
#pragma once

#include "challenge/challenge_match.h"

typedef struct Referee Referee;

/* It keeps `ruling` up to date, and owns what that points to. */
Referee *referee_new(const RepselTask *task, const RepselOptions *options, Ruling *ruling);
void referee_free(Referee *referee);

/* The examples, which are ints, are copied. */
void referee_submit(Referee *referee, GArray *examples);
/* Never waits. Returns a descriptor that is readable when there is more to take in, or -1. */
int referee_update(Referee *referee);
