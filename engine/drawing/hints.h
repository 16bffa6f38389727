/* Guesses at a picture's loop steps, which are what the solver spends most of its time on. */
#pragma once

#include "drawing/space.h"

typedef struct {
    int step[LOOPS][AXES];
    int score;
} Guess;

/* Up to `most` Guesses, the likeliest first. The picture must fit the space's canvas. */
GArray *hints_guess_steps(const RepselPicture *picture, const Space *space, int most);
