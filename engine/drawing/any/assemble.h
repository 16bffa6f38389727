#pragma once

#include "drawing/any/motif.h"

/* The program that draws the Motifs: one group for each lattice, and the shapes that have no loops
 * last. Groups and shapes come in reading order, each in its plainest form. */
RepselDrawing *assemble_drawing(const RepselPicture *canvas, const GArray *motifs);
