/* Drawing programs inside the engine: short names for the parts of a RepselDrawing, and the plain
 * value that the bounded spaces search. */
#pragma once

#include "repsel.h"

/* Points are arrays, so that code for one axis serves both. */
enum { X, Y, AXES };
enum { LOOP_I, LOOP_J, LOOPS };
enum { MAX_SHAPES = 8 };

typedef RepselShape Shape;
typedef RepselLoop Loop;

/* One group of a few shapes, which can be copied by assignment. */
typedef struct {
    int size[AXES];
    int origin[AXES];
    Loop loops[LOOPS];
    int n_shapes;
    Shape shapes[MAX_SHAPES];
} Drawing;

/* The same program in the general form. */
RepselDrawing *drawing_generalize(const Drawing *drawing);
/* The way back, for a program of at most one group and MAX_SHAPES. */
Drawing drawing_specialize(const RepselDrawing *general);

/* Writes the whole canvas, row by row. */
void drawing_render(const Drawing *drawing, bool *ink);

/* Whether the drawing agrees with the picture at each of the pixels. `canvas` is room to draw in,
 * and holds the drawing afterwards. */
bool drawing_fits(const Drawing *drawing, const RepselPicture *picture, const int *pixels,
                  int count, bool *canvas);
