#include "outputs.h"

#include <stdio.h>

#include "report.h"

typedef struct {
    const char *path;
    RepselExportKind kind;
} Output;

static GArray *list_outputs(const Arguments *arguments)
{
    const GPtrArray *by_kind[] = {[REPSEL_EXPORT_RESULT] = arguments->outputs,
                                  [REPSEL_EXPORT_PROGRAM] = arguments->programs};
    GArray *outputs = g_array_new(TRUE, FALSE, sizeof(Output));
    for (RepselExportKind kind = 0; kind < G_N_ELEMENTS(by_kind); kind++)
        for (guint k = 0; k < by_kind[kind]->len; k++)
            g_array_append_vals(outputs, &(Output){by_kind[kind]->pdata[k], kind}, 1);
    return outputs;
}

static bool refuse(const char *path, const char *cause, GError **error)
{
    g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, "cannot write %s: %s", path, cause);
    return false;
}

bool outputs_spare_inputs(const char *path, const Arguments *arguments, GError **error)
{
    for (guint k = 0; k < arguments->operands->len; k++)
        if (!repsel_file_check(path, arguments->operands->pdata[k], error))
            return false;
    return repsel_file_check(path, arguments->subset, error) &&
           repsel_file_check(path, arguments->engine.model, error);
}

/* Adds the path to those `seen`, if it can be written and nothing else needs that file. */
static bool claim(const char *path, const Arguments *arguments, GHashTable *seen, GError **error)
{
    if (!outputs_spare_inputs(path, arguments, error))
        return false;
    return g_hash_table_add(seen, g_canonicalize_filename(path, NULL)) ||
           refuse(path, "it is named twice", error);
}

bool outputs_check(const RepselTask *task, const Arguments *arguments, GError **error)
{
    g_autoptr(GArray) outputs = list_outputs(arguments);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const Output *output = (Output *)outputs->data; output->path; output++) {
        const RepselFormat *format = repsel_format_for(task, output->kind, output->path, error);
        if (!format || !claim(output->path, arguments, seen, error))
            return false;
        if (format->kind == REPSEL_EXPORT_PROGRAM && arguments->engine.select_only)
            return refuse(output->path, "that is a program's format, and select makes no program",
                          error);
    }
    if (g_strcmp0(arguments->record, "-") == 0)
        return refuse("-", "--record takes the name of a file", error);
    return !arguments->record || claim(arguments->record, arguments, seen, error);
}

/* A file that the state has no content for is left alone, which is not a failure. */
static bool write_files(const RepselState *state, const Arguments *arguments)
{
    bool written = true;
    g_autoptr(GArray) outputs = list_outputs(arguments);
    for (const Output *output = (Output *)outputs->data; output->path; output++) {
        const RepselFormat *format =
            repsel_format_for(state->task, output->kind, output->path, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) content = repsel_export(state, format, &error);
        if (!content) {
            console_say("%s not written: %s", output->path, error->message);
        } else if (!repsel_file_write(output->path, content, &error)) {
            console_fail(error);
            written = false;
        }
    }
    return written;
}

static void print_result(const RepselState *state, bool json)
{
    if (json) {
        g_autoptr(GBytes) result = repsel_export(state, repsel_format_at(state->task, 0), NULL);
        console_write(result);
    } else {
        g_autofree char *report = report_text(state);
        (void)fputs(report, stdout);
    }
}

ExitCode outputs_deliver(const RepselState *state, const Arguments *arguments, bool print)
{
    ExitCode code = exit_code_of(state->last->status);
    /* Files come before standard output, which may be a closed pipe. An interrupted run leaves them
     * as they were. */
    bool written = code == EXIT_INTERRUPTED || write_files(state, arguments);
    if (print)
        print_result(state, arguments->json);
    (void)fflush(stdout);
    if (code != EXIT_DONE) {
        g_autofree char *verdict = report_verdict(state);
        console_say("%s: %s", state->task->path, verdict);
    }
    if (code == EXIT_DONE && state->last->representative == REPSEL_NO)
        code = EXIT_NO;
    return written ? code : EXIT_BAD_INPUT;
}

ExitCode outputs_forgo(const Arguments *arguments)
{
    if (arguments->outputs->len || arguments->programs->len)
        console_say("the run did not finish, so no file was written");
    return EXIT_DONE;
}
