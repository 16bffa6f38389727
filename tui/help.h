/* The two ways in which the explorer shows its keys. */
#pragma once

#include "explorer.h"

void help_draw(Scene *scene);
void help_draw_footer(Pen *pen, const Explorer *explorer);
