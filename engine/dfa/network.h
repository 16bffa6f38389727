/* The committee network for DFAs: the chance that a DFA which fits the subset gets one more example
 * right.
 *
 * It is given the example's label, and whether each neighbour agrees. A network that had to guess
 * the label would never grow sure about, say, a parity, which no prefix or suffix gives away,
 * though a few dozen strings pin the DFA down. */
#pragma once

#include "dfa/corpus.h"
#include "dfa/neighbours.h"
#include "nn/mlp.h"

enum { QUERY_INPUTS = 3, SEAT_INPUTS = 4 };
enum { NETWORK_INPUTS = QUERY_INPUTS + SIDES * REPSEL_NEIGHBOURS * SEAT_INPUTS };

void dfa_network_declare(Weights *weights, GRand *random);
/* Its one output is the logit of that chance. */
Mlp *dfa_network_new(const Weights *weights, GError **error);

/* All that the network knows of the subset's size. It rises in steps, so that most picks leave most
 * predictions alone. */
int subset_stage(int n_chosen);

/* Writes the NETWORK_INPUTS for one example. */
void dfa_network_input(const Corpus *corpus, int example, const Committee *committee, int stage,
                       float *input);
