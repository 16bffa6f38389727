#pragma once

#include "drawing/space.h"

/* The subset as an SMT-LIB 2 script over integers, for people and for other solvers. */
GBytes *drawing_smt(const RepselState *state, const Space *space);
