/* A move changes a few transitions or accepting states at random, and is undone unless the subset
 * still fits. Moves are symmetric, so in the long run the walk visits alike every DFA that it can
 * reach. It misses those far from the origin, which only matter while the subset is small. */
#include "dfa/posterior.h"

#include <string.h>

#include "random.h"

enum { SAMPLES = 24, MOVES_PER_SAMPLE = 100, MOST_CHANGES = 3 };

static bool is_right(const Automaton *automaton, const Corpus *corpus, int example)
{
    String string = string_at(&corpus->strings, example);
    return automaton_accepts(automaton, string.symbols, string.length) == corpus->accepted[example];
}

static bool fits(const Automaton *automaton, const Corpus *corpus, Examples subset)
{
    for (int k = 0; k < subset.count; k++)
        if (!is_right(automaton, corpus, subset.examples[k]))
            return false;
    return true;
}

static void copy(Automaton *to, const Automaton *from)
{
    memcpy(to->next, from->next, sizeof(int) * from->n_states * from->n_symbols);
    memcpy(to->accepting, from->accepting, sizeof(bool) * from->n_states);
}

static void change(Automaton *automaton, AutomatonSpace space, GRand *random)
{
    int n_transitions = automaton->n_states * automaton->n_symbols;
    int n_choices = n_transitions + (space.only_last_accepts ? 0 : automaton->n_states);
    int choice = random_between(random, 0, n_choices - 1);
    if (choice < n_transitions)
        automaton->next[choice] = random_between(random, 0, automaton->n_states - 1);
    else
        automaton->accepting[choice - n_transitions] ^= true;
}

void dfa_posterior(const Corpus *corpus, AutomatonSpace space, const Automaton *origin,
                   Examples subset, Examples queries, GRand *random, float *right)
{
    g_autoptr(Automaton) current = automaton_new(origin->n_states, origin->n_symbols);
    g_autoptr(Automaton) proposal = automaton_new(origin->n_states, origin->n_symbols);
    copy(current, origin);
    memset(right, 0, queries.count * sizeof(float));
    for (int sample = 0; sample < SAMPLES; sample++) {
        for (int move = 0; move < MOVES_PER_SAMPLE; move++) {
            copy(proposal, current);
            for (int k = move % MOST_CHANGES; k >= 0; k--)
                change(proposal, space, random);
            if (fits(proposal, corpus, subset))
                copy(current, proposal);
        }
        for (int k = 0; k < queries.count; k++)
            right[k] += (float)is_right(current, corpus, queries.examples[k]) / SAMPLES;
    }
}
