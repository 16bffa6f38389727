/* The screen of paint mode: the picture, large enough that a click can name any pixel, and beside
 * it the keys and an overview. */
#pragma once

#include "repsel.h"
#include "scene.h"

typedef struct {
    int x, y;
} Point;

/* The part of a picture that is on the screen. */
typedef struct {
    Box pixels; /* of the picture */
    Box cells;  /* that show them */
    int zoom;   /* a pixel takes this many rows, and twice as many columns */
} Viewport;

/* Fits the viewport to the scene, moving it no further than it takes to show the cursor. */
void viewport_follow(Viewport *viewport, const Scene *scene, const RepselPicture *picture,
                     Point cursor);
/* The pixel under a cell of the screen. Past the viewport's edge, it is the next one outside. */
Point viewport_pixel_at(const Viewport *viewport, Point cell);
/* False if the cell is outside the viewport's border. `side` says which way it is on that border,
 * such as {-1, 0} for the left; {0, 0} is inside. */
bool viewport_locate(const Viewport *viewport, Point cell, Point *side);

typedef struct {
    const char *key, *word;
    bool current;
} PaintHint;

typedef struct {
    const RepselPicture *picture;
    const Viewport *viewport;
    Point cursor;
    bool unsaved;
    const GArray *hints;         /* of PaintHints */
    const char *notice, *advice; /* for the last line; the notice, if there is one */
} PaintFrame;

void paint_view_draw(Scene *scene, const PaintFrame *frame);
