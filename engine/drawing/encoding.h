/* A space of drawing programs as clauses. */
#pragma once

#include "drawing/space.h"
#include "solver/integer.h"

typedef struct {
    Integer at[AXES];
} Point;

typedef struct Encoding Encoding;

/* With `loops`, only the programs that have those, which needs far fewer clauses. The space,
 * the picture and the solver must outlive the encoding. */
Encoding *encoding_new(Solver *solver, const Space *space, const RepselPicture *picture,
                       const Loop *loops);
void encoding_free(Encoding *encoding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Encoding, encoding_free)

/* Requires the program to get the pixel right wherever `condition` holds. */
void encoding_require_right(Encoding *encoding, Lit condition, int pixel);
/* Requires it to get some pixel wrong, and returns where. */
Point encoding_require_mistake(Encoding *encoding);

/* The program in the solver's current assignment. */
Drawing encoding_decode(const Encoding *encoding);
