/* What the parts of the painter share: a cairo context that counts in points, and ways to mark it.
 */
#pragma once

#include <cairo.h>

#include "palette.h"
#include "scene.h"

typedef struct {
    cairo_t *cairo;
    Palette palette;
    int scale;            /* device pixels a point */
    GHashTable *families; /* of the characters met so far, by character and face */
} Canvas;

typedef struct {
    double x, y, width, height;
} Area;

static inline Area area_of(Box box)
{
    return (Area){box.x * CELL_WIDTH, box.y * CELL_HEIGHT, box.width * CELL_WIDTH,
                  box.height * CELL_HEIGHT};
}

static inline Area area_inset(Area area, double across, double down)
{
    return (Area){area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down};
}

void canvas_colour(const Canvas *canvas, Colour colour);
void canvas_fill(const Canvas *canvas, Area area, Colour colour);
/* A rectangle with round corners, filled and then outlined. */
void canvas_plate(const Canvas *canvas, Area area, double radius, Colour fill, Colour line,
                  double weight);
/* The style's colour, thinned with paper: a strength of 1 is the colour itself. */
Colour canvas_tint(const Canvas *canvas, Style style, double strength);
