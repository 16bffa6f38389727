/* Complete DFAs, and the spaces of them. State 0 is the start. */
#pragma once

#include "repsel.h"

typedef struct {
    int n_states, n_symbols;
    int *next; /* [state * n_symbols + symbol] */
    bool *accepting;
    int lower_bound; /* proved: no DFA with fewer states fits the task; 0 if nothing is proved */
} Automaton;

typedef struct {
    int states;             /* exactly this many; 0 for as few as fit, up to the option's limit */
    bool only_last_accepts; /* otherwise any states may accept */
} AutomatonSpace;

extern const AutomatonSpace any_automata, paper_automata;

/* Every transition leads to state 0, and no state accepts. */
Automaton *automaton_new(int n_states, int n_symbols);
void automaton_free(Automaton *automaton);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Automaton, automaton_free)

bool automaton_accepts(const Automaton *automaton, const int *symbols, int length);

/* Exchanges the numbers of two states, neither of them the start. */
void automaton_swap_states(Automaton *automaton, int a, int b);

/* How many bits it takes to tell the symbols apart; at least one. */
static inline int strings_symbol_bits(const RepselStrings *strings)
{
    return (int)g_bit_storage(MAX(strings->n_symbols - 1, 1));
}
