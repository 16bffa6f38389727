#include "export_dialog.h"

#include "text.h"
#include "transcript.h"

static GBytes *write_transcript(const ExportSubject *subject, GError **error G_GNUC_UNUSED)
{
    return text_to_bytes(transcript_step(subject->state));
}

static GBytes *write_recording(const ExportSubject *subject, GError **error G_GNUC_UNUSED)
{
    return repsel_record(subject->state->task, subject->options, subject->log);
}

/* Offered after the engine's formats. */
static const struct {
    SaveFormat format;
    GBytes *(*write)(const ExportSubject *subject, GError **error);
} extras[] = {
    {{"This step as text", "step", ".txt", NULL}, write_transcript},
    {{"Recorded run", "run", ".jsonl", NULL}, write_recording},
};

static GBytes *write_format(const void *data, int index, GError **error)
{
    const ExportSubject *subject = data;
    const RepselTask *task = subject->state->task;
    int n_formats = 0;
    while (repsel_format_at(task, n_formats))
        n_formats++;
    return index < n_formats ? repsel_export(subject->state, repsel_format_at(task, index), error)
                             : extras[index - n_formats].write(subject, error);
}

SavePrompt *export_dialog_new(const ExportSubject *subject)
{
    const RepselState *state = subject->state;
    g_autofree char *title = g_strdup_printf(
        "Export step %d: %s", state->n_events - 1,
        phrase_count(state->n_subset, repsel_task_terms(state->task)->example).text);
    SavePrompt *prompt = save_prompt_new(title, state->task->path, write_format, subject);
    const char *unfinished = repsel_state_solution(state) ? NULL : "none is finished at this step";
    const RepselFormat *format;
    for (size_t k = 0; (format = repsel_format_at(state->task, k)); k++) {
        bool program = format->kind == REPSEL_EXPORT_PROGRAM;
        save_prompt_offer(prompt, (SaveFormat){format->title, program ? "program" : "subset",
                                               format->extension, program ? unfinished : NULL});
    }
    for (size_t k = 0; k < G_N_ELEMENTS(extras); k++)
        save_prompt_offer(prompt, extras[k].format);
    return prompt;
}
