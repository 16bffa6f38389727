/* Rows as points in space. A column with a value too large for a machine word is left out. */
#pragma once

#include "sketch/prover.h"

typedef struct {
    int *rows;
    int count;
} Points;

/* That the columns lie in the least box around the points. */
Z3_ast box_around(Prover *prover, Points points);

/* These reorder the points into two parts, and return the size of the first, or 0 if they cannot.
 */
/* So that the box of neither part holds the input. */
int box_split_around(const Problem *problem, Points points, const Filling *input);
/* About evenly, in the first column from `turn` on, cyclically, in which the points differ. */
int box_halve(const Problem *problem, Points points, int turn);
