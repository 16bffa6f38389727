#pragma once

#include "repsel.h"
#include "scene.h"

/* Counts, what the network saw when it judged the latest example, and what it would pick next. */
void sidebar_draw(Scene *scene, Box box, const RepselState *state);
