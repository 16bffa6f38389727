/* Lists, by backtracking, the ways to fold some strings into a DFA of at most so many states.
 * Every such DFA that fits the strings extends exactly one of them, but for the states' numbers. */
#pragma once

#include "budget.h"
#include "dfa/prefix_tree.h"

typedef struct Search Search;

/* Call search_start before search_run. */
Search *search_new(const RepselTask *task, const AutomatonSpace *space);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* Begins, or begins again with another limit. The strings required so far stay required. */
void search_start(Search *search, int most_states);

/* Allowed at any time: the search goes on from where it is. With LABEL_NONE, the string need only
 * end in some state. */
void search_require(Search *search, int example, Label label);

/* Moves on to a folding that fits, unless the current one does. A conflict is a dead end. */
Answer search_run(Search *search, const Budget *budget);
/* The folding that ANSWER_FOUND stands for. */
const PrefixTree *search_tree(const Search *search);
/* Rules out that folding. */
void search_reject(Search *search);
