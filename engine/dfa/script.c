/* States are an enumeration and each symbol is a function on it, so a string is a nest of calls.
 * The functions go by number: the user's names only ever stand in comments. */
#include "dfa/script.h"

#include "dfa/automaton.h"
#include "dfa/corpus.h"
#include "json.h"
#include "lines.h"

typedef struct {
    AutomatonSpace space;
    const char *reason; /* for the number of states */
} Bounds;

static Bounds bounds_of(const RepselState *state)
{
    const RepselPlan *plan = &state->last->plan;
    if (g_str_equal(plan->space, "paper"))
        return (Bounds){paper_automata, "as in the paper"};
    if (plan->states > 0)
        return (Bounds){{.states = plan->states}, "as asked for"};
    if (state->last->status != REPSEL_SOLVED)
        return (Bounds){{.states = paper_automata.states},
                        "a guess, since none was solved for; --states sets the number"};
    g_autoptr(cJSON) json = cJSON_Parse(state->candidate->program_json);
    return (Bounds){{.states = cJSON_GetArraySize(cJSON_GetObjectItem(json, "transitions"))},
                    "like the one found"};
}

static void declare(GString *script, const RepselStrings *strings, AutomatonSpace space)
{
    g_string_append(script, "(set-logic QF_UFDT)\n(declare-datatype State (");
    for (int state = 0; state < space.states; state++)
        g_string_append_printf(script, "%s(q%d)", state ? " " : "", state);
    g_string_append(script, "))\n");
    if (space.only_last_accepts)
        g_string_append_printf(script, "(define-fun accepts ((q State)) Bool (= q q%d))\n",
                               space.states - 1);
    else
        g_string_append(script, "(declare-fun accepts (State) Bool)\n");
    for (int s = 0; s < strings->n_symbols; s++) {
        g_autofree char *comment = g_strconcat("the next state on ", strings->alphabet[s], NULL);
        g_string_append_printf(script, "(declare-fun on%d (State) State) ", s);
        append_smt_comment(script, comment);
    }
}

static void assert_example(GString *script, const Corpus *corpus, int example)
{
    String string = string_at(&corpus->strings, example);
    bool accepted = corpus->accepted[example];
    g_autofree char *comment = strings_describe(&corpus->strings, example);
    append_smt_comment(script, comment);
    g_string_append(script, accepted ? "(assert (accepts " : "(assert (not (accepts ");
    for (int k = string.length - 1; k >= 0; k--)
        g_string_append_printf(script, "(on%d ", string.symbols[k]);
    g_string_append(script, "q0");
    for (int k = 0; k < string.length; k++)
        g_string_append_c(script, ')');
    g_string_append(script, accepted ? "))\n" : ")))\n");
}

GBytes *write_script(const RepselState *state)
{
    const Corpus *corpus = state->task->data;
    Bounds bounds = bounds_of(state);
    GString *script = g_string_new(NULL);
    g_string_printf(script,
                    "; Is there a DFA that starts in q0 and fits these %d strings?\n"
                    "; It has %d states: %s.\n",
                    state->n_subset, bounds.space.states, bounds.reason);
    declare(script, &corpus->strings, bounds.space);
    g_string_append_c(script, '\n');
    for (int k = 0; k < state->n_subset; k++)
        assert_example(script, corpus, state->subset[k].example);
    g_string_append(script, "\n(check-sat)\n; Add (get-model) to see the DFA.\n");
    return g_string_free_to_bytes(script);
}
