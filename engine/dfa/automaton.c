#include "dfa/automaton.h"

const AutomatonSpace any_automata = {};
const AutomatonSpace paper_automata = {.states = 6, .only_last_accepts = true};

Automaton *automaton_new(int n_states, int n_symbols)
{
    Automaton *automaton = g_new(Automaton, 1);
    *automaton = (Automaton){.n_states = n_states,
                             .n_symbols = n_symbols,
                             .next = g_new0(int, (size_t)n_states *n_symbols),
                             .accepting = g_new0(bool, n_states)};
    return automaton;
}

void automaton_free(Automaton *automaton)
{
    g_free(automaton->next);
    g_free(automaton->accepting);
    g_free(automaton);
}

bool automaton_accepts(const Automaton *automaton, const int *symbols, int length)
{
    int state = 0;
    for (int k = 0; k < length; k++)
        state = automaton->next[state * automaton->n_symbols + symbols[k]];
    return automaton->accepting[state];
}

void automaton_swap_states(Automaton *automaton, int a, int b)
{
    int n_symbols = automaton->n_symbols, *next = automaton->next;
    for (int symbol = 0; symbol < n_symbols; symbol++) {
        int from_a = next[a * n_symbols + symbol];
        next[a * n_symbols + symbol] = next[b * n_symbols + symbol];
        next[b * n_symbols + symbol] = from_a;
    }
    for (int k = 0; k < automaton->n_states * n_symbols; k++)
        next[k] = next[k] == a ? b : next[k] == b ? a : next[k];
    bool a_accepts = automaton->accepting[a];
    automaton->accepting[a] = automaton->accepting[b];
    automaton->accepting[b] = a_accepts;
}
