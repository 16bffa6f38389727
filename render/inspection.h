/* All that a run knows about one example at one step. */
#pragma once

#include "repsel.h"
#include "scene.h"

/* A pane, for a state that is a step of `log`. */
void inspection_draw(Scene *scene, Box box, const RepselState *state, const GPtrArray *log,
                     int example);
