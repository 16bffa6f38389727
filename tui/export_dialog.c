#include "export_dialog.h"

#include "errand.h"
#include "figure/figure.h"
#include "figure/painter.h"
#include "text.h"
#include "transcript.h"

static GBytes *write_transcript(const ExportSubject *subject, GError **)
{
    return text_to_bytes(transcript_step(subject->state));
}

static GBytes *write_recording(const ExportSubject *subject, GError **)
{
    return repsel_record(subject->state->task, subject->options, subject->log);
}

/* Offered after the engine's formats. */
static const struct {
    SaveFormat format;
    GBytes *(*write)(const ExportSubject *subject, GError **error);
} extras[] = {
    {{"This step as text", "step", .extension = ".txt"}, write_transcript},
    {{"Recorded run", "run", .extension = ".jsonl"}, write_recording},
};

static Scene *draw_step(const ExportSubject *subject, GError **)
{
    return figure_step(subject->state, LAYERS);
}

static Scene *draw_strip(const ExportSubject *subject, GError **)
{
    return figure_strip(subject->state->task, subject->log, NULL, LAYERS);
}

static Scene *draw_hasse(const ExportSubject *subject, GError **error)
{
    return figure_hasse(subject->state->task, subject->options, error);
}

/* Offered last, each in every variant. Only some domains have the last of them. */
static const struct {
    const char *title, *kinds[2]; /* by palette */
    Scene *(*draw)(const ExportSubject *subject, GError **error);
} figures[] = {
    {"Figure of this step", {"step", "step-dark"}, draw_step},
    {"Strip of steps", {"strip", "strip-dark"}, draw_strip},
    {"Hasse comparison", {"hasse", "hasse-dark"}, draw_hasse},
};

static const struct {
    const char *name, *extension;
    Finish finish;
} variants[] = {
    {"PNG", ".png", {MEDIUM_PNG, .palette = PALETTE_LIGHT}},
    {"SVG", ".svg", {MEDIUM_SVG, .palette = PALETTE_LIGHT}},
    {"dark PNG", ".png", {MEDIUM_PNG, .palette = PALETTE_DARK}},
    {"dark SVG", ".svg", {MEDIUM_SVG, .palette = PALETTE_DARK}},
};

enum { EXTRAS = G_N_ELEMENTS(extras), VARIANTS = G_N_ELEMENTS(variants) };

static GBytes *write_figure(const ExportSubject *subject, int index, GError **error)
{
    g_autoptr(Scene) scene = figures[index / VARIANTS].draw(subject, error);
    return scene ? painter_paint(scene, variants[index % VARIANTS].finish, error) : NULL;
}

static void offer_figures(SavePrompt *prompt, const RepselTask *task)
{
    size_t count = G_N_ELEMENTS(figures) - !view_of(task)->layers[LAYER_REFERENCE];
    for (size_t k = 0; k < count; k++)
        for (int v = 0; v < VARIANTS; v++)
            save_prompt_offer(prompt, (SaveFormat){figures[k].title,
                                                   figures[k].kinds[variants[v].finish.palette],
                                                   variants[v].extension, NULL, variants[v].name});
}

static GBytes *write_format(const ExportSubject *subject, int index, GError **error)
{
    const RepselTask *task = subject->state->task;
    int n_formats = 0;
    while (repsel_format_at(task, n_formats))
        n_formats++;
    if (index >= n_formats + EXTRAS)
        return write_figure(subject, index - n_formats - EXTRAS, error);
    return index < n_formats ? repsel_export(subject->state, repsel_format_at(task, index), error)
                             : extras[index - n_formats].write(subject, error);
}

typedef struct {
    ExportSubject subject;
    int index;
    GBytes *content;
    GError *error;
} Export;

static void carry_out(void *data, atomic_bool *cancelled)
{
    Export *export = data;
    ExportSubject subject = export->subject;
    RepselOptions options = *subject.options;
    options.cancelled = cancelled;
    subject.options = &options;
    export->content = write_format(&subject, export->index, &export->error);
}

/* A figure may take runs of its own, and seconds. */
static GBytes *await_format(const void *data, int index, GError **error)
{
    const ExportSubject *subject = data;
    Export export = {*subject, .index = index};
    if (!errand_run(subject->terminal, "Export", carry_out, &export)) {
        g_clear_pointer(&export.content, g_bytes_unref);
        g_clear_error(&export.error);
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OUTPUT, "cancelled; nothing was written");
    } else if (export.error) {
        g_propagate_error(error, export.error);
    }
    return export.content;
}

SavePrompt *export_dialog_new(const ExportSubject *subject)
{
    const RepselState *state = subject->state;
    g_autofree char *title = g_strdup_printf(
        "Export step %d: %s", state->n_events - 1,
        phrase_count(state->n_subset, repsel_task_terms(state->task)->example).text);
    SavePrompt *prompt = save_prompt_new_for(title, state->task, await_format, subject);
    const char *unfinished = repsel_state_solution(state) ? NULL : "none is finished at this step";
    const char *empty = state->n_subset ? NULL : "nothing is chosen yet";
    const RepselFormat *format;
    for (size_t k = 0; (format = repsel_format_at(state->task, k)); k++) {
        bool program = format->kind == REPSEL_EXPORT_PROGRAM;
        save_prompt_offer(prompt,
                          (SaveFormat){format->title, program ? "program" : "subset",
                                       format->extension, .remark = program ? unfinished : empty});
    }
    for (size_t k = 0; k < G_N_ELEMENTS(extras); k++)
        save_prompt_offer(prompt, extras[k].format);
    offer_figures(prompt, state->task);
    return prompt;
}
