/* Turns a scene into a file, through cairo. The same scene always gives the same picture. */
#pragma once

#include "palette.h"
#include "scene.h"

typedef enum { MEDIUM_PNG, MEDIUM_SVG, MEDIUM_PDF } Medium;

typedef struct {
    Medium medium;
    Palette palette;
    int scale; /* pixels a point; 0 for the default, which is 2 */
} Finish;

enum { MOST_SIDE = 16384 }; /* of any picture, in pixels */

/* Fails if the picture would be too large. */
GBytes *painter_paint(const Scene *scene, Finish finish, GError **error);
