/* Content that is larger than its pane. */
#pragma once

#include "scene.h"
#include "text.h"

enum { NUDGE_COLUMNS = 6 }; /* that one press of a key moves a pane sideways */

/* Where a pane looks at a picture from. */
typedef struct {
    int zoom;       /* doublings of the scale at which the whole picture fits */
    bool pinned;    /* by panning, so that it no longer follows the action */
    int centre[2];  /* a pixel */
    Phrase caption; /* the scale and place last drawn, unless they go without saying */
} Camera;

/* What a pane of a figure, which cannot scroll, and the view in it tell each other. */
typedef struct {
    bool across;       /* a graph should run from left to right */
    bool alone;        /* the pane is the whole figure */
    int columns, rows; /* how many more the view would like */
    Phrase omission;   /* what it left out for want of them */
} Fit;

/* How far the user has moved a pane from where it would be by itself, in rows and columns. Drawing
 * the pane pulls this back to what its content allows. */
typedef struct {
    int x, y;
    Camera camera; /* of a pane that shows a picture */
    bool pointing; /* at an example, which the pane then marks and keeps in sight */
    int pointer;
    int stride; /* entries in a row, when it last showed a list */
    Fit *fit;   /* NULL on a screen */
} Scroll;

/* Tells a figure how large `box` should be. Does nothing on a screen. */
void scroll_want(const Scroll *scroll, Box box, int columns, int rows);
/* Tells it that only some of the things are shown, if that is so. */
void scroll_omit(const Scroll *scroll, int shown, int count, const char *noun);

/* Moves by one press of a key, in the directions given by -1, 0 or 1. */
void scroll_nudge(Scroll *scroll, int across, int down);
/* Points at an example, or with -1 at none. */
void scroll_point(Scroll *scroll, int example);
/* In a list of `count` entries, the one next to the pointer; itself at an edge. */
int scroll_beside(const Scroll *scroll, int count, int across, int down);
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
