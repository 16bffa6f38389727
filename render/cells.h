/* A scene as the character cells of a particular kind of terminal. */
#pragma once

#include "scene.h"

typedef struct {
    int colours;  /* 256, 8 or 0 */
    bool unicode; /* otherwise ASCII only */
} Display;

enum { CELL_CONTINUED = 0 }; /* the right half of a wide character */

typedef struct {
    gunichar character;
    short foreground, background;
    bool bold, reverse;
} Cell;

typedef struct {
    Display display;
    int width, height;
    Cell *cells; /* row by row */
} Cells;

Cells *cells_render(const Scene *scene, Display display);
void cells_free(Cells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cells, cells_free)

/* The characters alone, a line a row. */
char *cells_text(const Cells *cells);
