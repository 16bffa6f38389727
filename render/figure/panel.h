/* One view in a figure: a title, a frame that is as large as its content needs, and a legend. */
#pragma once

#include "view.h"

typedef struct {
    int columns, rows;
} Size;

typedef struct {
    const RepselState *state;
    Layer layer;
    /* Takes the place of the layer, if it is not NULL. */
    void (*draw)(Scene *scene, Box box, Pen *legend, Scroll *scroll, const void *subject);
    const void *subject;
    bool across, alone; /* as in a Fit */
} Panel;

/* An empty vector scene. The functions below make it grow to hold what they draw. */
Scene *panel_sheet(void);

/* The room inside the frame that the content asks for, from `least` up to `most`. */
Size panel_measure(const Panel *panel, Size least, Size most);
/* The words of its legend at that size. */
char *panel_legend(const Panel *panel, Size size);

/* Draws the frame in `box`, and the legend under it in `legend_columns`, which may be 0. Returns
 * the row after all that. */
int panel_draw(Scene *scene, Box box, int legend_columns, const Panel *panel);

static inline Box panel_box(int x, int y, Size size)
{
    return (Box){x, y, size.columns + 2, size.rows + 2};
}

static inline Size size_max(Size a, Size b)
{
    return (Size){MAX(a.columns, b.columns), MAX(a.rows, b.rows)};
}

/* Proportional text that starts above or below a frame at `x`, `y`. Returns the row after it. */
int panel_write(Scene *scene, int x, int y, int columns, Face face, Style style, const char *text);
