/* The screen of a challenge, all but its footer, which is the last row. */
#pragma once

#include "challenge_match.h"
#include "scroll.h"

/* `board` holds the pointer, and `beside` moves the other pane. `notice`, unless it is NULL, stands
 * in for the narration. */
void challenge_view_draw(Scene *scene, const Match *match, Scroll *board, Scroll *beside,
                         const char *notice);
