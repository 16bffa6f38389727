/* A binary string is coded here as the number that has a 1 and then its symbols for digits. */
#include "dfa/generator.h"

#include "dfa/draft.h"
#include "dfa/writer.h"
#include "random.h"

enum {
    BINARY = 2,
    SHORTEST = 5,
    LONGEST = 10, /* unless the task needs more strings than that gives */
    USUAL_SIZE = 1000,
    MOST_STRINGS = 1000000,
    MOST_STATES = 1000,
};

/* Each state in turn takes over a spare transition of those before it, so all can be reached. */
static void connect_states(Automaton *automaton, GRand *random)
{
    g_autofree int *order = random_permutation(random, automaton->n_states - 1);
    g_autofree int *spare = g_new(int, automaton->n_states + BINARY);
    int n_spare = 0;
    for (int k = 0, state = 0; k < automaton->n_states - 1; k++) {
        for (int s = 0; s < BINARY; s++)
            spare[n_spare++] = state * BINARY + s;
        int taken = random_between(random, 0, n_spare - 1);
        state = automaton->next[spare[taken]] = order[k] + 1;
        spare[taken] = spare[--n_spare];
    }
}

static Automaton *random_automaton(AutomatonSpace space, GRand *random)
{
    Automaton *automaton = automaton_new(space.states, BINARY);
    for (int state = 0; state < space.states; state++) {
        for (int s = 0; s < BINARY; s++)
            automaton->next[state * BINARY + s] = random_between(random, 0, space.states - 1);
        automaton->accepting[state] =
            space.only_last_accepts ? state == space.states - 1 : g_rand_boolean(random);
    }
    connect_states(automaton, random);
    return automaton;
}

/* Labels the codes below `end`. Fails unless a quarter of the long enough strings go each way. */
static bool label_evenly(const Automaton *automaton, int end, bool *accepted)
{
    g_autofree int *state = g_new0(int, end);
    int count[2] = {0, 0};
    for (int code = BINARY; code < end; code++) {
        state[code] = automaton->next[state[code / BINARY] * BINARY + code % BINARY];
        accepted[code] = automaton->accepting[state[code]];
        count[accepted[code]] += code >= 1 << SHORTEST;
    }
    return 3 * MIN(count[0], count[1]) >= MAX(count[0], count[1]);
}

static Corpus *draw_strings(const bool *accepted, int end, int size, GRand *random)
{
    g_autofree int *codes = random_permutation(random, end);
    int wanted[2] = {size / 2, size - size / 2};
    Draft *draft = draft_new();
    for (int k = 0; k < end; k++) {
        int code = codes[k];
        if (code < 1 << SHORTEST || wanted[accepted[code]]-- <= 0)
            continue;
        draft_begin_string(draft, accepted[code], 0);
        for (int digit = (int)g_bit_storage(code) - 2; digit >= 0; digit--)
            draft_add_symbol(draft, code >> digit & 1 ? "1" : "0", 1);
    }
    return draft_finish(draft);
}

Corpus *corpus_sample(AutomatonSpace space, int size, GRand *random, Automaton **automaton)
{
    int end = 2 << LONGEST;
    while (end - (1 << SHORTEST) < 2 * (size + 1))
        end *= 2;
    g_autofree bool *accepted = g_new0(bool, end);
    for (;;) {
        g_autoptr(Automaton) drawn = random_automaton(space, random);
        if (!label_evenly(drawn, end, accepted))
            continue;
        if (automaton)
            *automaton = g_steal_pointer(&drawn);
        return draw_strings(accepted, end, size, random);
    }
}

GBytes *dfa_generate(const void *space, const RepselOptions *options, GRand *random)
{
    AutomatonSpace bounds = *(const AutomatonSpace *)space;
    if (!bounds.states)
        bounds.states =
            options->states > 0 ? CLAMP(options->states, 2, MOST_STATES) : paper_automata.states;
    int size = options->size > 0 ? MIN(options->size, MOST_STRINGS) : USUAL_SIZE;
    g_autoptr(Corpus) corpus = corpus_sample(bounds, size, random, NULL);
    g_autofree int *order = random_permutation(random, size);
    return write_strings(corpus, &abbadingo_dialect, order, size);
}
