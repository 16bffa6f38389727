/* Random pictures of the space "any". */
#pragma once

#include "repsel.h"

/* What a random program of several groups draws on a square canvas. A side of 0 is drawn from 32
 * to 64. Ink is never in the majority, or the picture would be read back inverted. */
RepselPicture *scenery_sample(int side, GRand *random);
