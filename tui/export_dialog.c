#include "export_dialog.h"

#include "text.h"

static GBytes *export_state(const void *subject, int index, GError **error)
{
    const RepselState *state = subject;
    return repsel_export(state, repsel_format_at(state->task, index), error);
}

SavePrompt *export_dialog_new(const RepselState *state)
{
    g_autofree char *title = g_strdup_printf(
        "Export step %d: %s", state->n_events - 1,
        phrase_count(state->n_subset, repsel_task_terms(state->task)->example).text);
    SavePrompt *prompt = save_prompt_new(title, state->task->path, export_state, state);
    const char *unfinished = repsel_state_solution(state) ? NULL : "none is finished at this step";
    const RepselFormat *format;
    for (size_t k = 0; (format = repsel_format_at(state->task, k)); k++) {
        bool program = format->kind == REPSEL_EXPORT_PROGRAM;
        save_prompt_offer(prompt, (SaveFormat){format->title, program ? "program" : "subset",
                                               format->extension, program ? unfinished : NULL});
    }
    return prompt;
}
