/* Counts DFAs by listing them all, so each numbering of the states counts as another. */
#include <math.h>

#include "census.h"
#include "dfa/synthesis.h"
#include "error.h"

/* Any task with DFAs few enough to list has its smallest found well within this. */
enum { SIZING_SECONDS = 2 };

static const char advice[] = "try --space any with fewer --states, or another method";

/* Both step like an odometer, and return false on coming round to the start. */
static bool next_transitions(Automaton *automaton)
{
    for (int k = 0; k < automaton->n_states * automaton->n_symbols; k++)
        if ((automaton->next[k] = (automaton->next[k] + 1) % automaton->n_states))
            return true;
    return false;
}

static bool next_accepting(Automaton *automaton)
{
    for (int state = 0; state < automaton->n_states; state++)
        if ((automaton->accepting[state] = !automaton->accepting[state]))
            return true;
    return false;
}

Predictor *dfa_counter_new(const RepselTask *task, const void *space, const RepselOptions *options,
                           GError **error)
{
    const RepselStrings *strings = task->data;
    bool only_last = ((const AutomatonSpace *)space)->only_last_accepts;
    Budget budget = {.deadline = g_get_monotonic_time() + SIZING_SECONDS * G_USEC_PER_SEC,
                     .cancelled = options->cancelled};
    int n_states;
    Answer answer = dfa_states_in_scope(task, space, options, &budget, &n_states, error);
    if (answer == ANSWER_FAILED)
        return NULL;
    if (answer != ANSWER_FOUND)
        return fail_null(error, REPSEL_ERROR_LIMIT, "too many DFAs to count; %s", advice);

    double n_programs =
        pow(n_states, (double)n_states * strings->n_symbols) * (only_last ? 1 : exp2(n_states));
    Census *census = census_new(task, n_programs, advice, error);
    if (!census)
        return NULL;
    g_autoptr(Automaton) automaton = automaton_new(n_states, strings->n_symbols);
    automaton->accepting[n_states - 1] = only_last;
    do
        census_add(census, automaton);
    while (next_transitions(automaton) || (!only_last && next_accepting(automaton)));
    return census_finish(census);
}
