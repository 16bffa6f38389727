/* Content that is larger than its pane. */
#pragma once

#include "scene.h"
#include "text.h"

/* Where a pane looks at a picture from. */
typedef struct {
    int zoom;       /* doublings of the scale at which the whole picture fits */
    bool pinned;    /* by panning, so that it no longer follows the action */
    int centre[2];  /* a pixel */
    Phrase caption; /* the scale and place last drawn, unless they go without saying */
} Camera;

/* How far the user has moved a pane from where it would be by itself, in rows and columns. Drawing
 * the pane pulls this back to what its content allows. */
typedef struct {
    int x, y;
    Camera camera; /* of a pane that shows a picture */
    bool pointing; /* at an example, which the pane then marks and keeps in sight */
    int pointer;
    int stride; /* entries in a row, when it last showed a list */
} Scroll;

/* Moves by one press of a key, in the directions given by -1, 0 or 1. */
void scroll_nudge(Scroll *scroll, int across, int down);
/* Points at an example, or with -1 at none. */
void scroll_point(Scroll *scroll, int example);
void scroll_zoom(Scroll *scroll, int direction);

/* Where a window comes to rest between `least` and `most`, when the user has moved it by `*moved`
 * from `natural`. Pulls `*moved` back to what had an effect. */
int scroll_settle(int *moved, int natural, int least, int most);

/* The first of `count` rows or columns to show in `room`, with `focus` in the middle but for what
 * the user has moved. */
int scroll_first(int *moved, int focus, int count, int room);

/* The first row to show in `box`, which reaches the right border of its pane. If there are more
 * rows than fit, that border becomes a scroll bar. */
int scroll_rows(Scene *scene, Box box, Scroll *scroll, int focus, int count);
