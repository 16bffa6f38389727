/* The heart of the paper's Algorithm 3: which example outside the subset is the least probable? */
#pragma once

#include "domain.h"

typedef struct Greedy Greedy;

/* Takes over the predictor. `outputs` must outlive the result. */
Greedy *greedy_new(Predictor *predictor, const bool *outputs, int n_examples);
void greedy_free(Greedy *greedy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Greedy, greedy_free)

/* Adds an example to the subset. The predictor does its real work only when next asked. */
void greedy_observe(Greedy *greedy, int example);
/* Keeps an example outside the subset from coming next, or lets it again. */
void greedy_withhold(Greedy *greedy, int example, bool withheld);

/* Has the predictor catch up with the subset. The functions below do so themselves. */
void greedy_refresh(Greedy *greedy);
/* The least probable example outside the subset, the first of equals; -1 if none is left. */
int greedy_next(Greedy *greedy);
/* The least probable example, if below `threshold`, whose prediction stands whatever has been
 * observed since the last update; else -1. It needs no update, so one serves a batch of these. */
int greedy_next_apart(Greedy *greedy, double threshold, float *probability);
/* The probability of an example's right output, for one outside the subset. */
float greedy_probability(Greedy *greedy, int example);
/* The same for greedy_next's example; 1 if none is left. */
float greedy_least(Greedy *greedy);

/* Hands over the predictions that changed since the last call, less those that lie within
 * `tolerance` of what was last handed over and are not certain. Free with g_free. */
RepselPrediction *greedy_take_changes(Greedy *greedy, float tolerance, int *count);
