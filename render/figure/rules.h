/* Box-drawing characters as true lines, which meet whatever the font. */
#pragma once

#include "canvas.h"

/* Draws in the current colour, in the cell around `centre`. False if it is no such character. */
bool rule_draw(const Canvas *canvas, Vec centre, gunichar character);
