/* A cursor on a canvas, and the tool that draws as it moves. */
#pragma once

#include "paint_canvas.h"

typedef struct {
    void (*draw)(Canvas *canvas, Point from, Point to, bool ink);
    bool ink;
    bool trails; /* it draws along the cursor's path, and not from a corner to the cursor */
    const char *advice;
} Tool;

extern const Tool tool_pen, tool_eraser, tool_line, tool_frame, tool_block, tool_wipe;

typedef struct {
    Canvas *canvas;
    Point cursor;
    const Tool *tool; /* NULL between strokes */
    Point corner;     /* where the tool was put down */
} Brush;

/* Begins a stroke at the cursor, ending any other. */
void brush_put_down(Brush *brush, const Tool *tool);
/* Goes as near to the point as the canvas reaches. */
void brush_move(Brush *brush, Point to);
/* Ends the stroke, if there is one. */
void brush_lift(Brush *brush);
/* The same, but a shape that was not finished is taken back. */
void brush_cancel(Brush *brush);
