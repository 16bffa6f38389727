/* Two methods side by side, each with its subset and its sentence, and beside them the best subset
 * if the domain knows it. */
#pragma once

#include "view.h"

typedef struct {
    const char *label;
    const RepselState *state;
} Side;

/* `layer` is the one to show of both. */
void duel_draw(Scene *scene, Box box, const Side sides[2], Layer layer, Scroll *scrolls);
