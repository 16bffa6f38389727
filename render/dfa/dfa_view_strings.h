/* Strings in lists, each after its label: + if it is accepted, - if it is rejected. */
#pragma once

#include "view.h"

void strings_draw_target(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                         const RepselState *state);
void strings_draw_prediction(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                             const RepselState *state);
void strings_draw_surprise(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                           const RepselState *state);
