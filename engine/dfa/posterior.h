/* What the DFAs that fit a subset say about other strings, estimated by a random walk among them.
 */
#pragma once

#include "dfa/automaton.h"
#include "dfa/corpus.h"

typedef struct {
    const int *examples;
    int count;
} Examples;

/* Sets `right[k]` to the share of the walk that gets query k right. The walk starts at `origin`,
 * which fits the corpus, and keeps to the space. */
void dfa_posterior(const Corpus *corpus, AutomatonSpace space, const Automaton *origin,
                   Examples subset, Examples queries, GRand *random, float *right);
