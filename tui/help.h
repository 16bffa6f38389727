/* The two ways in which the explorer shows its keys. */
#pragma once

#include "keys.h"

void help_draw(Scene *scene, const Binding *keys);
void help_draw_footer(Pen *pen, const Binding *keys, const Explorer *explorer);
