/* The bounds that make the drawing programs a finite space. The space "any" has none, and stands
 * as NULL wherever a Space is passed to the domain. */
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
    int guesses; /* at the loops, which are tried before a search of them all */
} Space;

extern const Space paper_space, gallery_space, tiny_space;

/* Each coordinate uniform on low..high. */
void sample_point(int point[AXES], int low, int high, GRand *random);
/* A random task's program: every shape present, every number uniform, and enough ink. */
Drawing space_sample(const Space *space, GRand *random);

/* Draws one of the program's numbers afresh, within the bounds. */
void space_mutate(const Space *space, Drawing *drawing, GRand *random);
