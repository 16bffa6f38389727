#include "custom/custom.h"

#include "error.h"

static const Approach approach = {
    .fastest_method = "cegis",
    .threshold = 1, /* until the committee is unanimous on every example */
    .solvers = (const char *const[]){"custom", NULL},
};
static const NamedSpace spaces[] = {{"any", .approach = &approach}, {}};
static const RepselFormat no_formats[] = {{}};

static bool read_subset(const RepselTask *, GBytes *, GArray *, GError **error)
{
    return fail(error, REPSEL_ERROR_INPUT, "not a JSON result");
}

static void free_data(void *data)
{
    Custom *custom = data;
    g_free(custom->outputs);
    g_free(custom->scope);
    g_free(custom);
}

static char *describe(const RepselTask *task, int example)
{
    const Custom *custom = task->data;
    return custom->callbacks.describe
               ? custom->callbacks.describe(example, custom->data)
               : g_strdup_printf("%s %d", custom->domain.terms.example, example);
}

/* Descriptions need not differ, so a result names its examples by number. */
static void append_input(GString *json, const RepselTask *, int example)
{
    g_string_append_printf(json, "%d", example);
}

static void explain(const RepselState *state, const RepselOptions *, const Budget *,
                    RepselEvent *end)
{
    const RepselTerms *terms = repsel_task_terms(state->task);
    end->reason =
        g_strdup_printf("no %s passes every %s of the subset", terms->program, terms->example);
}

static void evaluate(const RepselTask *task, const void *program, bool *outputs)
{
    const Custom *custom = task->data;
    for (int e = 0; e < task->n_examples; e++)
        outputs[e] = custom->callbacks.passes(program, e, custom->data);
}

static char *print(const RepselTask *task, const void *program)
{
    const Custom *custom = task->data;
    return custom->callbacks.print(program, custom->data);
}

/* In every domain it is whole lines. */
static char *program_text(const RepselTask *task, const void *program)
{
    g_autofree char *text = print(task, program);
    return g_strconcat(text, g_str_has_suffix(text, "\n") ? "" : "\n", NULL);
}

static cJSON *program_json(const RepselTask *task, const void *program)
{
    g_autofree char *text = print(task, program);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "text", text);
    return json;
}

static RepselDomain domain_of(const RepselCustom *callbacks)
{
    return (RepselDomain){
        .terms = {.name = callbacks->name ? callbacks->name : "custom",
                  .example = callbacks->example ? callbacks->example : "example",
                  .program = callbacks->program ? callbacks->program : "program",
                  .outputs = {"failed", "passed"}},
        .read_subset = read_subset,
        .free_data = free_data,
        .describe = describe,
        .append_input = append_input,

        .fraction = 0.1,
        .sampler_new = custom_sampler_new,

        .spaces = spaces,
        .explain = explain,
        .synthesizer_new = custom_synthesizer_new,
        .checker_new = custom_checker_new,

        .evaluate = evaluate,
        .program_text = program_text,
        .program_json = program_json,
        .free_program = callbacks->free_program ? callbacks->free_program : g_free,

        .formats = no_formats,
    };
}

RepselTask *repsel_task_new(const RepselCustom *custom, int n_examples, void *data, GError **error)
{
    if (!custom->find || !custom->passes || !custom->print)
        return fail_null(error, REPSEL_ERROR_OPTION, "a domain needs find, passes and print");
    if (n_examples < 1)
        return fail_null(error, REPSEL_ERROR_INPUT, "a task needs at least one example");
    Custom *own = g_new(Custom, 1);
    *own = (Custom){*custom, data, domain_of(custom), .outputs = g_new(bool, n_examples)};
    for (int e = 0; e < n_examples; e++)
        own->outputs[e] = true;
    const RepselTerms *terms = &own->domain.terms;
    own->scope = g_strdup_printf("%ss of the %s domain", terms->program, terms->name);

    RepselTask *task = g_new(RepselTask, 1);
    *task = (RepselTask){.domain = &own->domain,
                         .path = terms->name,
                         .reading = g_strdup_printf("%d %s%s", n_examples, terms->example,
                                                    n_examples > 1 ? "s" : ""),
                         .n_examples = n_examples,
                         .outputs = own->outputs,
                         .data = own};
    return task;
}
