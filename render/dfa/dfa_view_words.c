#include "dfa_view_words.h"

#include "json.h"
#include "text.h"

static void append_transitions(GString *text, const cJSON *row, const cJSON *alphabet)
{
    const cJSON *symbol = alphabet->child;
    for (const cJSON *to = row->child; to; to = to->next, symbol = symbol->next) {
        g_autofree char *name = text_printable(symbol->valuestring);
        g_string_append_printf(text, "; on %s to q%d", name, to->valueint);
    }
}

char *automaton_in_words(const RepselEvent *program)
{
    g_autoptr(cJSON) json = cJSON_Parse(program->program_json);
    const cJSON *transitions = cJSON_GetObjectItem(json, "transitions"), *entry;
    int n_states = cJSON_GetArraySize(transitions), state = 0;
    g_autofree bool *accepting = g_new0(bool, n_states);
    cJSON_ArrayForEach(entry, cJSON_GetObjectItem(json, "accepting")) accepting[entry->valueint] =
        true;

    bool minimal = !program->n_wrong && cJSON_IsTrue(cJSON_GetObjectItem(json, "minimal"));
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s%s, starting at q0.\n", phrase_count(n_states, "state").text,
                    minimal ? ", proved minimal" : "");
    for (const cJSON *row = transitions->child; row; row = row->next, state++) {
        g_string_append_printf(text, "q%d %s", state, accepting[state] ? "accepts" : "rejects");
        append_transitions(text, row, cJSON_GetObjectItem(json, "alphabet"));
        g_string_append(text, ".\n");
    }
    return g_string_free(text, FALSE);
}
