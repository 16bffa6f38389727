/* A DFA for people and for other programs. */
#pragma once

#include "dfa/automaton.h"
#include "json.h"

char *automaton_text(const Automaton *automaton, char *const *alphabet);
cJSON *automaton_json(const Automaton *automaton, char *const *alphabet);
/* A Graphviz drawing of what automaton_json gave. */
GBytes *automaton_dot(const cJSON *json);
