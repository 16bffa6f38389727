/* The subset against the Hasse diagram, which is the smallest subset that is representative. Both
 * layers put every item in the same place, at every step. */
#pragma once

#include "view.h"

void hasse_draw_comparison(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                           const RepselState *state);
void hasse_draw_optimal(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                        const RepselState *state);
