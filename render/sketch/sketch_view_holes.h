/* The holes as they settle: for each, the values that are still in the running. */
#pragma once

#include "view.h"

void holes_draw(Scene *scene, Box box, Pen *legend, Scroll *scroll, const RepselState *state);
/* The same as one sentence; NULL if nothing is known. */
char *holes_in_words(const RepselState *state);
