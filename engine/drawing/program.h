/* Drawing programs: two nested loops that stamp squares and elbows. */
#pragma once

#include "repsel.h"

/* Points are arrays, so that code for one axis serves both. */
enum { X, Y, AXES };
enum { LOOP_I, LOOP_J, LOOPS };
enum { MAX_SHAPES = 8 };

typedef enum { SHAPE_SQUARE, SHAPE_ELBOW } ShapeKind;

typedef struct {
    ShapeKind kind;
    int from[AXES]; /* a square's centre */
    int to[AXES];   /* an elbow runs across to this column, then up or down to this row */
    int radius;
    bool skip_first[LOOPS]; /* leave the shape out where that loop's index is 0 */
} Shape;

typedef struct {
    int count;
    int step[AXES];
} Loop;

/* Each shape is drawn at origin + i * loops[LOOP_I].step + j * loops[LOOP_J].step. */
typedef struct {
    int size[AXES];
    int origin[AXES];
    Loop loops[LOOPS];
    int n_shapes;
    Shape shapes[MAX_SHAPES];
} Drawing;

/* Writes the whole canvas, row by row. */
void drawing_render(const Drawing *drawing, bool *ink);

/* Whether the drawing agrees with the picture at each of the pixels. `canvas` is room to draw in,
 * and holds the drawing afterwards. */
bool drawing_fits(const Drawing *drawing, const RepselPicture *picture, const int *pixels,
                  int count, bool *canvas);
