/* A map of pixels in character cells, each of which is two square dots, one above the other. */
#pragma once

#include "cells.h"

typedef struct {
    const Item *map;
    Box box;    /* what the map takes, in the middle of the item's box */
    int zoom;   /* dots a pixel, along one side */
    int shrink; /* pixels a dot; this or the zoom is 1 */
} MapFit;

MapFit map_fit(const Item *map);
/* The cell at a place in the fit's box. */
Cell map_cell(const MapFit *fit, Display display, int x, int y);
short map_colour(Display display, int tone);

static inline short display_colour(Display display, short colour_256, short colour_8)
{
    return (short)(display.colours >= 256 ? colour_256 : display.colours ? colour_8 : NO_COLOUR);
}
