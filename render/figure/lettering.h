/* Text in DejaVu. A character that it lacks comes from whichever installed font has it. */
#pragma once

#include "canvas.h"

typedef struct {
    Face face;
    bool bold;
} Font;

/* Writes in the current colour, centred on the height `at.y`, and narrowed if it would pass `room`.
 * `anchor` is the share of its width that lies before `at.x`. */
void lettering_write(const Canvas *canvas, Font font, Vec at, double anchor, double room,
                     const char *text);
