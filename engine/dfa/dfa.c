#include "dfa/dfa.h"

#include "dfa/course.h"
#include "dfa/formats.h"
#include "dfa/generator.h"
#include "dfa/predictor.h"
#include "dfa/print.h"
#include "dfa/reader.h"
#include "dfa/suffixes.h"
#include "dfa/synthesis.h"

static GBytes *dfa_model(void)
{
    static const guint8 weights[] = {
#embed "dfa.safetensors"
    };
    return g_bytes_new_static(weights, sizeof weights);
}

static const Approach approach = {
    .fastest_method = "full",
    .threshold = 0.998,
    .built_in_model = dfa_model,
    .solvers = (const char *const[]){"search", "cadical", "z3", NULL},
};
static const NamedSpace spaces[] = {
    {"any", &any_automata, NULL, &approach}, {"paper", &paper_automata, "any", &approach}, {}};

static void free_corpus(void *corpus)
{
    corpus_free(corpus);
}

static char *describe(const RepselTask *task, int example)
{
    return strings_describe(task->data, example);
}

static void append_input(GString *json, const RepselTask *task, int example)
{
    const RepselStrings *strings = task->data;
    String string = string_at(strings, example);
    g_string_append_c(json, '[');
    for (int k = 0; k < string.length; k++) {
        if (k > 0)
            g_string_append_c(json, ',');
        json_append_string(json, strings->alphabet[string.symbols[k]]);
    }
    g_string_append_c(json, ']');
}

static Predictor *predictor_new(const RepselTask *task, const Weights *weights, GError **error)
{
    return dfa_predictor_new(task->data, weights, error);
}

static void evaluate(const RepselTask *task, const void *program, bool *outputs)
{
    for (int e = 0; e < task->n_examples; e++) {
        String string = string_at(task->data, e);
        outputs[e] = automaton_accepts(program, string.symbols, string.length);
    }
}

static char *program_text(const RepselTask *task, const void *program)
{
    const RepselStrings *strings = task->data;
    return automaton_text(program, strings->alphabet);
}

static cJSON *program_json(const RepselTask *task, const void *program)
{
    const RepselStrings *strings = task->data;
    return automaton_json(program, strings->alphabet);
}

static bool is_program(const RepselTask *task, const cJSON *json)
{
    const RepselStrings *strings = task->data;
    return is_automaton_json(json, strings->alphabet, strings->n_symbols);
}

static void free_program(void *program)
{
    automaton_free(program);
}

const RepselDomain dfa_domain = {
    .terms = {.name = "dfa",
              .example = "string",
              .program = "DFA",
              .outputs = {"rejected", "accepted"},
              .heuristic = "that each stand for an ending which settles the label"},
    .resembles = strings_resemble,
    .read = strings_read,
    .read_subset = strings_read_subset,
    .free_data = free_corpus,
    .describe = describe,
    .append_input = append_input,

    .fraction = 0.3,
    .predictor_new = predictor_new,
    .counter_new = dfa_counter_new,
    .heuristic = take_by_suffix,

    .spaces = spaces,
    .patience = 20000,
    .timeout = 20,
    .synthesizer_new = dfa_synthesizer_new,
    .checker_new = dfa_checker_new,

    .evaluate = evaluate,
    .program_text = program_text,
    .program_json = program_json,
    .is_program = is_program,
    .free_program = free_program,

    .formats = dfa_formats,
    .extension = ".abbadingo",
    .generate = dfa_generate,
    .courses = dfa_courses,
};
