#pragma once

#include "dfa/clique.h"
#include "solver/clauses.h"

/* The DFAs of a space that have `n_states` states, no fewer than the clique has members. Only
 * those that fit the clique's examples are sure to be among them. Takes over the clique, even if it
 * fails. */
Clauses *dfa_clauses_new(const RepselTask *task, const AutomatonSpace *space, int n_states,
                         Clique *clique, const RepselOptions *options, GError **error);

/* Fails with REPSEL_ERROR_LIMIT if strings of that total length would take too many clauses. */
bool dfa_clauses_fit(const RepselTask *task, int n_states, int length, GError **error);
