/* The panes of a slide that are lists. */
#pragma once

#include "exhibit.h"

/* Every example with its output, and the subset marked. */
void lists_draw_examples(Scene *scene, Box box, const Exhibit *exhibit);
/* The examples outside the subset, the least probable first: with the programs that each would
 * leave, or with its probability. */
void lists_draw_counts(Scene *scene, Box box, const Exhibit *exhibit);
void lists_draw_probabilities(Scene *scene, Box box, const Exhibit *exhibit);
/* The compared runs, with a bar for the time of each. */
void lists_draw_methods(Scene *scene, Box box, const Exhibit *exhibit);
