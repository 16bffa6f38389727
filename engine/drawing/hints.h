/* Guesses at a picture's loops, which are what the solver spends most of its time on. */
#pragma once

#include "drawing/space.h"

typedef struct {
    Loop loops[LOOPS];
    int score;
} Guess;

/* Up to `most` Guesses, the likeliest first. The picture must fit the space's canvas. */
GArray *hints_guess_loops(const RepselPicture *picture, const Space *space, int most);

/* Those of a guess; NULL, which stands for any, past the last. */
static inline const Loop *hints_loops(const GArray *guesses, guint index)
{
    return index < guesses->len ? g_array_index(guesses, Guess, index).loops : NULL;
}

/* Whether they have the same loops, in either order. */
bool guesses_agree(const Guess *a, const Guess *b);
