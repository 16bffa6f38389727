/* Solves checksums without Z3. Once a few bits of the holes are guessed, such as a CRC's
 * polynomial, each row is a set of linear equations modulo 2 in the others. Gaussian elimination
 * under every guess then takes milliseconds, where a SAT solver takes seconds or never ends. */
#pragma once

#include "budget.h"
#include "sketch/circuit.h"
#include "sketch/goal.h"
#include "sketch/problem.h"

typedef struct Elimination Elimination;

/* NULL if too much would have to be guessed. The circuit and the problem must outlive it. */
Elimination *elimination_new(const Circuit *circuit, const Problem *problem, guint32 seed);
void elimination_free(Elimination *self);

/* A program at random that fits the rows, which are ints, and meets the goal. ANSWER_STALLED if
 * one of them proves not to be linear after all. Guesses that the rows refute stay refuted. */
Answer elimination_find(Elimination *self, const GArray *rows, Goal goal, const Budget *budget,
                        Filling **found);
/* For when a row has been taken away. */
void elimination_forget(Elimination *self);
