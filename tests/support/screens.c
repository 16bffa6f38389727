#include "screens.h"

#include "event.h"

const Display displays[] = {{256, true}, {8, true}, {0, true}, {256, false}, {0, false}};

RepselTask *task_from(const char *domain, const char *text)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    RepselTask *task = repsel_task_parse("-", content, &(RepselOptions){.domain = domain}, &error);
    if (!task)
        g_error("%s", error->message);
    return task;
}

RepselTask *sketch_from(const char *sketch, const char *table)
{
    g_autoptr(GBytes) first = g_bytes_new(sketch, strlen(sketch));
    g_autoptr(GBytes) second = g_bytes_new(table, strlen(table));
    RepselFile files[] = {{"sketch.smt2", first}, {"table.csv", second}};
    g_autoptr(GError) error = NULL;
    RepselTask *task = repsel_task_read(files, G_N_ELEMENTS(files), &(RepselOptions){}, &error);
    if (!task)
        g_error("%s", error->message);
    return task;
}

static void apply(RepselState *state, RepselEvent *event)
{
    repsel_state_apply(state, event);
    repsel_event_unref(event);
}

void pick(RepselState *state, int example)
{
    RepselEvent *event = event_new(REPSEL_PICKED);
    event->picks = g_memdup2(&(RepselPick){.example = example}, sizeof(RepselPick));
    event->n_picks = 1;
    apply(state, event);
}

void predict(RepselState *state, const float *p_true)
{
    RepselEvent *event = event_new(REPSEL_STARTED);
    event->n_predictions = state->task->n_examples;
    event->predictions = g_new(RepselPrediction, event->n_predictions);
    for (int e = 0; e < event->n_predictions; e++)
        event->predictions[e] = (RepselPrediction){e, p_true[e]};
    apply(state, event);
}

void propose(RepselState *state, const char *text, const char *json, const int *wrong, int n_wrong)
{
    RepselEvent *event = event_new(REPSEL_CANDIDATE);
    event->program_text = g_strdup(text);
    event->program_json = g_strdup(json);
    event->wrong = g_memdup2(wrong, n_wrong * sizeof *wrong);
    event->n_wrong = n_wrong;
    apply(state, event);
}

const char *text_of(const Scene *scene, Display display)
{
    g_autoptr(Cells) cells = cells_render(scene, display);
    g_autofree char *text = cells_text(cells);
    return g_intern_string(text);
}

const char *scrolled(const RepselState *state, Layer layer, int width, int height, Scroll *scroll)
{
    g_autoptr(Scene) scene = scene_new(width, height);
    view_draw_layer(scene, (Box){0, 0, width, height}, layer, NULL, scroll, state);
    return text_of(scene, displays[0]);
}

const char *pane(const RepselState *state, Layer layer, int width, int height)
{
    return scrolled(state, layer, width, height, &(Scroll){});
}

const char *neighbours(const RepselState *state, int example, int width, int height)
{
    g_autoptr(Scene) scene = scene_new(width, height);
    view_of(state->task)
        ->neighbours(scene, (Box){0, 0, width, height}, state, example, state->n_subset);
    return text_of(scene, displays[0]);
}
