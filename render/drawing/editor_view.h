/* A drawing program's code beside its picture. */
#pragma once

#include "repsel.h"
#include "scroll.h"

typedef struct {
    const RepselPicture *target;
    RepselPicture picture; /* what the program draws, on a canvas of any size */
    bool *lit;             /* the pixels of that canvas that the current line draws */
    GArray *lines;         /* RepselCodeLines */
    int line;
} Preview;

void editor_view_draw(Scene *scene, Box box, Scroll *scroll, const Preview *preview);
