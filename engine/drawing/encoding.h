/* A space of drawing programs as clauses. */
#pragma once

#include "drawing/space.h"
#include "solver/solver.h"

typedef struct Encoding Encoding;

/* The space and the solver must outlive the encoding. */
Encoding *encoding_new(Solver *solver, const Space *space, int width, int height);
void encoding_free(Encoding *encoding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Encoding, encoding_free)

void encoding_require_pixel(Encoding *encoding, int x, int y, bool ink);
/* A literal that is true exactly when the pixel is ink. For a blank pixel, this takes more clauses
 * than requiring it does. */
Lit encoding_inked(Encoding *encoding, int x, int y);

/* A literal that, when assumed, gives the loops these steps, in one order or the other. */
Lit encoding_fix_steps(Encoding *encoding, const int steps[LOOPS][AXES]);

/* The program in the solver's current assignment. */
Drawing encoding_decode(const Encoding *encoding);
