/* The examples to pick from. Unlike a domain's own view of them, it does not tell which matter. */
#pragma once

#include "view.h"

/* A pane with the state's subset marked, and the mistakes of `witness` unless that is NULL. */
void challenge_board_draw(Scene *scene, Box box, const char *title, Scroll *scroll,
                          const RepselState *state, const RepselEvent *witness);
/* As view_beside, for this pane. */
int challenge_board_beside(const RepselTask *task, const Scroll *scroll, int across, int down);
