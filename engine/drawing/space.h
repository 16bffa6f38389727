/* The bounds that make the drawing programs a finite space. */
#pragma once

#include "domain.h"
#include "drawing/program.h"

typedef struct {
    int canvas;     /* the longest side */
    int max_origin; /* origins and steps start at 0, loop counts at 1 */
    int max_step;
    int max_count;
    int max_offset; /* shape coordinates lie within this of the origin */
    int squares, elbows;
    int radius;
    int min_ink; /* of a random task */
} Space;

extern const Space paper_space, gallery_space, tiny_space;
extern const NamedSpace drawing_spaces[];

/* A random task's program: every shape present, every number uniform, and enough ink. */
Drawing space_sample(const Space *space, GRand *random);
