#pragma once

#include "repsel.h"

/* The program as SVG, white on black, with each pixel `scale` on a side. Its loops survive: a shape
 * is written once, and each turn of a loop is a use of that loop's body. */
char *drawing_svg(const RepselDrawing *drawing, int scale);
