#pragma once

#include "dfa/automaton.h"

/* A DFA that fits every string of the task, made small by greedy state merging. It takes a few
 * seconds at most, and gives the same DFA every time. */
Automaton *merge_greedily(const RepselTask *task);
