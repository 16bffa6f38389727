/* The answers to "is the row's item below the column's?", each as a digit for its tenths. The items
 * are in the order of the Hasse diagram, so the true answers lie above the diagonal. */
#pragma once

#include "view.h"

void matrix_draw_prediction(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                            const RepselState *state);
void matrix_draw_surprise(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                          const RepselState *state);

/* As in View. */
int matrix_beside(const RepselTask *task, int example, int across, int down);
