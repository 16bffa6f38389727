#include "dfa/print.h"

#include <string.h>

#include "lines.h"

static bool is_minimal(const Automaton *automaton)
{
    return automaton->lower_bound == automaton->n_states;
}

static void append_minimality(GString *text, const Automaton *automaton)
{
    int n_states = automaton->n_states;
    g_string_append_printf(text, "# %d state%s, ", n_states, n_states == 1 ? "" : "s");
    if (is_minimal(automaton))
        g_string_append(text, "proved minimal\n");
    else
        g_string_append(text, "not proved minimal\n");
    if (!is_minimal(automaton) && automaton->lower_bound > 1)
        g_string_append_printf(text, "# at least %d are needed\n", automaton->lower_bound);
}

static void append_column(GString *text, const char *cell, int width)
{
    g_string_append_printf(text, "  %*s%s", width - (int)g_utf8_strlen(cell, -1), "", cell);
}

static void append_state(GString *text, int state, int width)
{
    g_autofree char *name = g_strdup_printf("q%d", state);
    append_column(text, name, width);
}

char *automaton_text(const Automaton *automaton, char *const *alphabet)
{
    int n_symbols = automaton->n_symbols;
    g_autofree char *last = g_strdup_printf("q%d", automaton->n_states - 1);
    int state_width = (int)strlen(last), width = state_width;
    for (int s = 0; s < n_symbols; s++)
        width = MAX(width, (int)g_utf8_strlen(alphabet[s], -1));

    GString *text = g_string_new(NULL);
    append_minimality(text, automaton);
    g_string_append_printf(text, "%*s on", state_width + 3, "");
    for (int s = 0; s < n_symbols; s++)
        append_column(text, alphabet[s], width);
    for (int state = 0; state < automaton->n_states; state++) {
        g_string_append(text, state == 0 ? "\n>" : "\n ");
        append_state(text, state, state_width);
        g_string_append(text, " ->");
        for (int s = 0; s < n_symbols; s++)
            append_state(text, automaton->next[state * n_symbols + s], width);
        if (automaton->accepting[state])
            g_string_append(text, "  accept");
    }
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}

static cJSON *alphabet_json(char *const *alphabet, int n_symbols)
{
    cJSON *symbols = cJSON_CreateArray();
    for (int s = 0; s < n_symbols; s++)
        cJSON_AddItemToArray(symbols, cJSON_CreateString(alphabet[s]));
    return symbols;
}

cJSON *automaton_json(const Automaton *automaton, char *const *alphabet)
{
    int n_symbols = automaton->n_symbols;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "alphabet", alphabet_json(alphabet, n_symbols));
    cJSON_AddNumberToObject(json, "start", 0);
    cJSON *accepting = cJSON_AddArrayToObject(json, "accepting");
    cJSON *transitions = cJSON_AddArrayToObject(json, "transitions");
    for (int state = 0; state < automaton->n_states; state++) {
        if (automaton->accepting[state])
            cJSON_AddItemToArray(accepting, cJSON_CreateNumber(state));
        cJSON *row = cJSON_CreateArray();
        for (int s = 0; s < n_symbols; s++)
            cJSON_AddItemToArray(row, cJSON_CreateNumber(automaton->next[state * n_symbols + s]));
        cJSON_AddItemToArray(transitions, row);
    }
    cJSON_AddBoolToObject(json, "minimal", is_minimal(automaton));
    cJSON_AddNumberToObject(json, "lower_bound", automaton->lower_bound);
    return json;
}

static bool lists_states(const cJSON *list, int n_states)
{
    bool valid = cJSON_IsArray(list);
    for (const cJSON *state = valid ? list->child : NULL; state; state = state->next)
        valid &= json_is_whole(state, 0, n_states - 1);
    return valid;
}

bool is_automaton_json(const cJSON *json, char *const *alphabet, int n_symbols)
{
    g_autoptr(cJSON) symbols = alphabet_json(alphabet, n_symbols);
    const cJSON *transitions = cJSON_GetObjectItem(json, "transitions");
    int n_states = cJSON_GetArraySize(transitions);
    bool valid = n_states > 0 && json_is_whole(cJSON_GetObjectItem(json, "start"), 0, 0) &&
                 cJSON_Compare(cJSON_GetObjectItem(json, "alphabet"), symbols, true) &&
                 lists_states(cJSON_GetObjectItem(json, "accepting"), n_states);
    for (const cJSON *row = valid ? transitions->child : NULL; row; row = row->next)
        valid &= cJSON_GetArraySize(row) == n_symbols && lists_states(row, n_states);
    return valid;
}

/* One edge to each state that the row leads to, with all the symbols that lead there. */
static void append_edges(GString *graph, int state, const cJSON *row, const cJSON *alphabet)
{
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    for (const cJSON *to = row->child; to; to = to->next) {
        if (!g_hash_table_add(drawn, GINT_TO_POINTER(to->valueint)))
            continue;
        g_autoptr(GString) label = g_string_new(NULL);
        const cJSON *symbol = alphabet->child;
        for (const cJSON *other = row->child; other; other = other->next, symbol = symbol->next)
            if (other->valueint == to->valueint)
                g_string_append_printf(label, "%s%s", label->len ? ", " : "", symbol->valuestring);
        g_string_append_printf(graph, "  q%d -> q%d [label=", state, to->valueint);
        append_dot_string(graph, label->str);
        g_string_append(graph, "];\n");
    }
}

GBytes *automaton_dot(const cJSON *json)
{
    GString *graph = g_string_new("digraph dfa {\n"
                                  "  rankdir=LR;\n"
                                  "  node [shape=circle];\n"
                                  "  start [shape=point];\n");
    for (const cJSON *state = cJSON_GetObjectItem(json, "accepting")->child; state;
         state = state->next)
        g_string_append_printf(graph, "  q%d [shape=doublecircle];\n", state->valueint);
    g_string_append(graph, "  start -> q0;\n");
    int state = 0;
    for (const cJSON *row = cJSON_GetObjectItem(json, "transitions")->child; row; row = row->next)
        append_edges(graph, state++, row, cJSON_GetObjectItem(json, "alphabet"));
    g_string_append(graph, "}\n");
    return g_string_free_to_bytes(graph);
}
