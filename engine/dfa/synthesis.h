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
