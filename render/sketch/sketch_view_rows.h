/* A sketch's table. Cells are read only for the rows in sight. */
#pragma once

#include "view.h"

/* Rows that are suspect or in conflict, then the chosen ones, then the rest by surprise. */
void rows_draw_table(Scene *scene, Box box, Pen *legend, Scroll *scroll, const RepselState *state);
/* The row above or below in that order, or the same one at an end. */
int rows_step(const RepselState *state, int example, int down);

/* The rows that the candidate or witness fails. */
void rows_draw_failures(Scene *scene, Box box, Scroll *scroll, const RepselState *state);
/* All the rows as the file has them, with those that a witness fails. It may be NULL. */
void rows_draw_board(Scene *scene, Box box, Scroll *scroll, const RepselState *state,
                     const RepselEvent *witness);
