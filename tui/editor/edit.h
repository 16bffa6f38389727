/* Changes to the numbers on a line of a drawing program. None adds or removes a line. */
#pragma once

#include "repsel.h"

typedef enum { LINE_CANVAS, LINE_LOOP, LINE_POSITION, LINE_SHAPE } LineKind;

LineKind line_kind(const RepselCodeLine *line);

/* Changes the canvas's size, a loop's step, a group's origin or a shape's place. */
void edit_move(RepselDrawing *drawing, const RepselCodeLine *line, int axis, int by);
/* Makes a shape longer or shorter along one axis, or along both if it must keep its form. */
void edit_stretch(RepselDrawing *drawing, const RepselCodeLine *line, int axis, int by);
/* Changes a loop's count, or both sides of a shape or the canvas. */
void edit_grow(RepselDrawing *drawing, const RepselCodeLine *line, int by);
/* Extends the canvas to the right and downwards, until it holds every shape. */
void edit_fit_canvas(RepselDrawing *drawing);

/* Everything that an edit of one line can change. */
typedef struct {
    int size[2];
    RepselGroup group;
    RepselShape shape;
} Memento;

Memento memento_take(const RepselDrawing *drawing, const RepselCodeLine *line);
void memento_restore(const Memento *memento, RepselDrawing *drawing, const RepselCodeLine *line);
bool memento_equal(const Memento *a, const Memento *b);
