/* The ways of finding, checking and counting Automatons, as in RepselDomain. `space` is an
 * AutomatonSpace, and the task's data starts with a RepselStrings. */
#pragma once

#include "dfa/automaton.h"
#include "domain.h"

Synthesizer *dfa_synthesizer_new(const RepselTask *task, const void *space,
                                 const RepselOptions *options, GError **error);
Checker *dfa_checker_new(const RepselTask *task, const void *space, const RepselOptions *options,
                         GError **error);
Predictor *dfa_counter_new(const RepselTask *task, const void *space, const RepselOptions *options,
                           GError **error);

/* The number of states that proofs and counts are about: the space's, else the option's, else the
 * fewest that fit the whole task, which takes a search. */
Answer dfa_states_in_scope(const RepselTask *task, const AutomatonSpace *space,
                           const RepselOptions *options, const Budget *budget, int *n_states,
                           GError **error);

static inline bool dfa_uses_search(const RepselOptions *options)
{
    return !options->solver || g_str_equal(options->solver, "search");
}
