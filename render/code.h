#pragma once

#include "scroll.h"

/* Writes a program's text inside a pane, with its keywords, calls and numbers picked out and its
 * comments faint. */
void code_draw(Scene *scene, Box box, Scroll *scroll, const char *text);
/* One line of code, picked out likewise. */
void code_write(Pen *pen, const char *line);
