#pragma once

#include "scene.h"

/* Writes a program's text with its keywords, calls and numbers picked out. If the box is too
 * short, its last line says how many more there are. */
void code_draw(Pen *pen, const char *text);
