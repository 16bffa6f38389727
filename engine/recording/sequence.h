/* What states, views and exports take for granted about a log, since a run sees to it. */
#pragma once

#include "repsel.h"

/* Applies the event, or fails if no run could have gone that way. */
bool sequence_follow(RepselState *state, RepselEvent *event, GError **error);
