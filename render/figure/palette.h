/* How the theme's roles look in a figure. */
#pragma once

#include "theme.h"

typedef enum { PALETTE_LIGHT, PALETTE_DARK } Palette;

typedef struct {
    double red, green, blue;
} Colour;

Colour palette_paper(Palette palette);
Colour palette_style(Palette palette, Style style);
Colour palette_tone(Palette palette, Tone tone);
/* Black or white, whichever reads on the ground. */
Colour colour_against(Colour ground);
/* `share` of the way from one to the other. */
Colour colour_mix(Colour from, Colour to, double share);
