/* Proves that the survivors fit a whole table without showing the solver its rows.
 *
 * Every row is an input that a known solution accepts, within the box that the columns' ranges
 * span. If no survivor rejects any such input, none fails a row. If one does, the input may be one
 * that the table lacks, so the rows are split around it and each part is asked about in its own,
 * tighter box. Only the smallest parts are asked about row by row. */
#pragma once

#include "sketch/prover.h"

/* The parts of the table that the prover's rows are not yet known to imply. */
typedef struct Regions Regions;

Regions *regions_new(Prover *prover);
void regions_free(Regions *regions);

/* Searches for a program that fits the prover's rows and fails another. `solution` fits every row,
 * and `fixed` marks the holes in which all survivors agree with it. What one call proves the next
 * takes for granted, so the prover must lose no row in between. */
Answer regions_find_witness(Regions *regions, const Filling *solution, const bool *fixed,
                            const Budget *budget, Filling **witness, GError **error);
