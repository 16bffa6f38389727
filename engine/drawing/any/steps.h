/* Steps that a loop might take: they lead from a corner to another that looks the same. */
#pragma once

#include "drawing/any/contest.h"

enum { MOST_STEPS = 40 };

/* Distinct and normalized. */
typedef struct {
    int count;
    Point steps[MOST_STEPS];
} Steps;

/* The commonest in the whole picture, the commonest first, as Points. */
GArray *steps_popular(const Ink *ink);

/* Those from the contest's pixel to bare pixels like it, and some of the popular ones. */
Steps steps_from_pixel(const Contest *contest, const GArray *popular);
