/* A candidate DFA as a graph, and under it the path of a string that it gets wrong. */
#pragma once

#include "view.h"

void automaton_draw(Scene *scene, Box box, Pen *legend, Scroll *scroll, const RepselState *state);
/* A valid DFA with no task. Of `strings`, only the alphabet is read. */
void automaton_draw_alone(Scene *scene, Box box, Scroll *scroll, const char *program_json,
                          const RepselStrings *strings);
