/* The two ways in which the explorer shows its keys. */
#pragma once

#include "keys.h"

void help_draw(Scene *scene, const Binding *keys, const char *predictor);
void help_draw_footer(Pen *pen, const Binding *keys, const Explorer *explorer);
