/* Works out a challenge's Par on a thread of its own. */
#pragma once

#include "challenge/challenge_match.h"

typedef struct Scout Scout;

Scout *scout_new(const RepselTask *task, const RepselOptions *options);
/* Cancels the work, and frees what any Par points to. */
void scout_free(Scout *scout);

/* As far as it has got. */
Par scout_report(Scout *scout);

/* A state whose subset is these examples, of which nothing is claimed. */
RepselState *state_of_examples(const RepselTask *task, const char *space, const GArray *examples);
