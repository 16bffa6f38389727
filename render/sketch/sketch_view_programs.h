/* Programs as the values that they give the holes. */
#pragma once

#include "view.h"

/* A line for each member. */
void programs_draw_committee(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                             const RepselState *state);
/* The candidate or witness, above the rows that it fails. */
void programs_draw_candidate(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                             const RepselState *state);
