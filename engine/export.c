/* The formats that every domain has, and the choice among a task's formats. */
#include <math.h>
#include <string.h>

#include "domain.h"
#include "error.h"
#include "event.h"
#include "export.h"

void append_provenance(GString *row, RepselPick pick)
{
    char probability[G_ASCII_DTOSTR_BUF_SIZE] = "";
    if (!isnan(pick.probability))
        g_ascii_formatd(probability, sizeof probability, "%.6f", pick.probability);
    g_string_append_printf(row, ",%s,%s\n", origin_names[pick.origin], probability);
}

static GBytes *line_of(const char *text)
{
    char *line = g_strconcat(text, "\n", NULL);
    return g_bytes_new_take(line, strlen(line));
}

void add_input(cJSON *object, const RepselTask *task, int example)
{
    g_autoptr(GString) input = g_string_new(NULL);
    task->domain->append_input(input, task, example);
    cJSON_AddRawToObject(object, "input", input->str);
}

static void append_pick(GString *json, const RepselTask *task, RepselPick pick)
{
    char probability[G_ASCII_DTOSTR_BUF_SIZE] = "null";
    if (!isnan(pick.probability))
        g_ascii_formatd(probability, sizeof probability, "%g", round(pick.probability * 1e6) / 1e6);
    task->domain->append_input(g_string_append(json, "{\"input\":"), task, pick.example);
    g_string_append(json, task->outputs[pick.example] ? ",\"output\":true" : ",\"output\":false");
    json_append_string(g_string_append(json, ",\"origin\":"), origin_names[pick.origin]);
    g_string_append(g_string_append(json, ",\"probability\":"), probability);
    g_string_append_c(json, '}');
}

/* The subset may be most of a large result, so it is printed straight onto the end of the rest. */
static GBytes *close_with_subset(const cJSON *result, const RepselState *state)
{
    g_autofree char *rest = json_print(result);
    GString *json = g_string_new_len(rest, (gssize)(strlen(rest) - strlen("}")));
    g_string_append(json, ",\"subset\":[");
    for (int k = 0; k < state->n_subset; k++)
        append_pick(k ? g_string_append_c(json, ',') : json, state->task, state->subset[k]);
    return g_string_free_to_bytes(g_string_append(json, "]}\n"));
}

static void add_plan(cJSON *result, const RepselEvent *event)
{
    /* JSON numbers lose digits past 2^53. */
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, event->plan.seed);
    cJSON_AddStringToObject(result, "method", event->plan.method);
    cJSON_AddStringToObject(result, "space", event->plan.space);
    cJSON_AddStringToObject(result, "solver", event->plan.solver);
    cJSON_AddStringToObject(result, "counterexample", event->plan.counterexample);
    cJSON_AddNumberToObject(result, "threshold", event->plan.threshold);
    cJSON_AddBoolToObject(result, "hints", event->plan.hints);
    cJSON_AddStringToObject(result, "seed", seed);
}

static void add_proof(cJSON *result, const RepselState *state)
{
    const RepselEvent *last = state->last;
    json_add_claim(result, "representative", last->representative);
    json_add_claim(result, "irreducible", last->irreducible);
    if (last->scope)
        cJSON_AddStringToObject(result, "scope", last->scope);
    if (last->representative != REPSEL_NO)
        return;
    int example = state->witness->wrong[0];
    cJSON *witness = cJSON_AddObjectToObject(result, "witness");
    cJSON_AddRawToObject(witness, "program", state->witness->program_json);
    add_input(witness, state->task, example);
    cJSON_AddBoolToObject(witness, "output", state->task->outputs[example]);
}

static GBytes *write_result(const RepselState *state)
{
    const RepselEvent *last = state->last;
    /* Part of the way through a run, all that there is to show is a subset. */
    RepselStatus status = last->status == REPSEL_RUNNING ? REPSEL_SELECTED : last->status;

    g_autoptr(cJSON) result = json_document("repsel-result", RESULT_VERSION);
    cJSON_AddStringToObject(result, "domain", state->task->domain->terms.name);
    cJSON_AddStringToObject(result, "status", repsel_status_name(status));
    if (last->reason)
        cJSON_AddStringToObject(result, "reason", last->reason);
    cJSON_AddStringToObject(result, "reading", state->task->reading);
    add_plan(result, last);
    cJSON_AddNumberToObject(result, "examples", state->task->n_examples);
    cJSON_AddNumberToObject(result, "candidates", state->n_candidates);
    cJSON_AddNumberToObject(result, "solver_calls", last->solver_calls);
    add_proof(result, state);
    if (state->task->domain->add_findings)
        state->task->domain->add_findings(state, result);
    const RepselEvent *solution = repsel_state_solution(state);
    cJSON_AddRawToObject(result, "program", solution ? solution->program_json : "null");
    if (solution && solution->cost >= 0)
        cJSON_AddNumberToObject(result, "cost", solution->cost);
    json_add_seconds(result, &last->seconds);
    return close_with_subset(result, state);
}

static GBytes *write_program_text(const RepselState *state)
{
    const char *text = state->candidate->program_text;
    return g_bytes_new(text, strlen(text));
}

static GBytes *write_program_json(const RepselState *state)
{
    return line_of(state->candidate->program_json);
}

static const RepselFormat result_format = {REPSEL_EXPORT_RESULT, ".json", "Subset as JSON",
                                           write_result};
static const RepselFormat program_formats[] = {
    {REPSEL_EXPORT_PROGRAM, ".txt", "Program as text", write_program_text},
    {REPSEL_EXPORT_PROGRAM, ".json", "Program as JSON", write_program_json},
};

const RepselFormat *repsel_format_at(const RepselTask *task, size_t index)
{
    if (index-- == 0)
        return &result_format;
    for (const RepselFormat *format = task->domain->formats; format->write; format++)
        if (index-- == 0)
            return format;
    return index < G_N_ELEMENTS(program_formats) ? &program_formats[index] : NULL;
}

static bool has_extension_of(const char *path, const RepselFile *input)
{
    const char *extension = strrchr(input->path, '.');
    return extension && g_str_has_suffix(path, extension);
}

const RepselFormat *repsel_format_for(const RepselTask *task, RepselExportKind kind,
                                      const char *path, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    g_autoptr(GString) known = g_string_new(NULL);
    const RepselFormat *own = NULL;
    const RepselFormat *format;
    for (size_t k = 0; (format = repsel_format_at(task, k)); k++) {
        if (kind == REPSEL_EXPORT_PROGRAM && format->kind != kind)
            continue;
        if (g_str_has_suffix(lower, format->extension))
            return format;
        if (format == task->domain->formats && task->n_files > 1 &&
            has_extension_of(path, &task->files[1]))
            return format;
        if (format->kind == REPSEL_EXPORT_RESULT && g_str_equal(format->extension, ".txt"))
            own = format;
        if (!strstr(known->str, format->extension))
            g_string_append_printf(known, " %s", format->extension);
    }
    if (own && has_extension_of(path, &task->files[0]))
        return own;
    return fail_null(error, REPSEL_ERROR_OPTION, "cannot write %s: the name must end in one of%s",
                     path, known->str);
}

GBytes *repsel_export(const RepselState *state, const RepselFormat *format, GError **error)
{
    if (format->kind == REPSEL_EXPORT_PROGRAM && !repsel_state_solution(state))
        return fail_null(error, REPSEL_ERROR_OUTPUT, "there is no finished program to write");
    return format->write(state);
}
