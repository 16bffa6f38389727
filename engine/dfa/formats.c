#include "dfa/formats.h"

#include "dfa/print.h"
#include "dfa/script.h"
#include "dfa/writer.h"
#include "export.h"

static GBytes *write_subset(const RepselState *state, const Dialect *dialect)
{
    g_autofree int *examples = g_new(int, state->n_subset);
    for (int k = 0; k < state->n_subset; k++)
        examples[k] = state->subset[k].example;
    return write_strings(state->task->data, dialect, examples, state->n_subset);
}

static GBytes *write_as_input(const RepselState *state)
{
    const Corpus *corpus = state->task->data;
    return write_subset(state, &corpus->dialect);
}

static GBytes *write_abbadingo(const RepselState *state)
{
    return write_subset(state, &abbadingo_dialect);
}

static GBytes *write_csv(const RepselState *state)
{
    const Corpus *corpus = state->task->data;
    Dialect csv = {LAYOUT_TABLE, ',', .label_column = 1,
                   .spaced = strings_need_spaces(&corpus->strings), .labels = {"0", "1"}};
    GString *text = g_string_new("string,label,origin,probability\n");
    for (int k = 0; k < state->n_subset; k++) {
        RepselPick pick = state->subset[k];
        append_row(text, corpus, &csv, pick.example);
        append_provenance(text, pick);
    }
    return g_string_free_to_bytes(text);
}

static GBytes *write_dot(const RepselState *state)
{
    g_autoptr(cJSON) json = cJSON_Parse(state->candidate->program_json);
    return automaton_dot(json);
}

const RepselFormat dfa_formats[] = {
    {REPSEL_EXPORT_RESULT, ".txt", "Subset in the input's format", write_as_input},
    {REPSEL_EXPORT_RESULT, ".abbadingo", "Subset as Abbadingo", write_abbadingo},
    {REPSEL_EXPORT_RESULT, ".csv", "Subset as CSV", write_csv},
    {REPSEL_EXPORT_RESULT, ".smt2", "Subset as SMT-LIB 2", write_script},
    {REPSEL_EXPORT_PROGRAM, ".dot", "DFA as DOT", write_dot},
    {},
};
