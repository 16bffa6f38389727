/* A DFA for people and for other programs. */
#pragma once

#include "dfa/automaton.h"
#include "json.h"

char *automaton_text(const Automaton *automaton, char *const *alphabet);
cJSON *automaton_json(const Automaton *automaton, char *const *alphabet);
/* Whether JSON from a file has that form, over this alphabet. */
bool is_automaton_json(const cJSON *json, char *const *alphabet, int n_symbols);
/* A Graphviz drawing of what automaton_json gave. */
GBytes *automaton_dot(const cJSON *json);
