/* A picture that is changed stroke by stroke, and its history. */
#pragma once

#include "drawing/paint_view.h"

typedef struct {
    RepselPicture picture;
    bool *saved;        /* the ink as it was opened or last saved */
    GArray *stroke;     /* the pixels flipped since the last stroke ended, as ints */
    GPtrArray *history; /* the strokes that have ended, each such an array */
    guint applied;      /* how many of those the picture shows; the rest were undone */
} Canvas;

/* Copies the picture, which is blank if it has no `ink`. */
Canvas *canvas_new(const RepselPicture *picture);
void canvas_free(Canvas *canvas);

bool canvas_ink_at(const Canvas *canvas, Point at);
/* The pixel of the canvas that is nearest to any point. */
Point canvas_nearest(const Canvas *canvas, Point at);

/* These add to the stroke. Both points are included, and must be on the canvas. */
void canvas_line(Canvas *canvas, Point from, Point to, bool ink);
void canvas_frame(Canvas *canvas, Point from, Point to, bool ink);
void canvas_block(Canvas *canvas, Point from, Point to, bool ink);

/* A stroke that changed nothing leaves no trace in the history. */
void canvas_end_stroke(Canvas *canvas);
void canvas_drop_stroke(Canvas *canvas);

/* Between strokes only. False if there is nothing to undo or redo. */
bool canvas_undo(Canvas *canvas);
bool canvas_redo(Canvas *canvas);

bool canvas_is_unsaved(const Canvas *canvas);
void canvas_mark_saved(Canvas *canvas);
