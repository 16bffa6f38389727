/* Random DFA tasks. */
#pragma once

#include "dfa/automaton.h"
#include "dfa/corpus.h"

/* Draws a DFA over {0, 1} whose every state can be reached, and `size` distinct strings, of which
 * it accepts half. The space must have at least two states. `automaton` may be NULL. */
Corpus *corpus_sample(AutomatonSpace space, int size, GRand *random, Automaton **automaton);

/* As in RepselDomain. */
GBytes *dfa_generate(const void *space, const RepselOptions *options, GRand *random);
