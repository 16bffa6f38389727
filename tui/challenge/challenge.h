/* The challenge: the student picks the examples, and is scored against the network and the optimum.
 */
#pragma once

#include "repsel.h"
#include "screen.h"

/* Of the options it takes those of synthesis, the model, the threshold, the seed and the timeout.
 * A task that makes no challenge gets a screen that says why. */
Leave challenge_run(const RepselTask *task, const RepselOptions *options, Terminal *terminal);
