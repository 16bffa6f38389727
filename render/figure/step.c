/* Figures of one step. */
#include "figure.h"
#include "frame.h"
#include "narration.h"

enum { MOST_PANES = 3, GAP = 1 };

static const Size least = {40, 20}, least_for_caption = {72, 16}, most = {128, 64};

/* Returns how many. Code stands beside a picture; in the other domains, the graph says it all. */
static int layers_that_matter(const RepselState *state, Layer *layers)
{
    int count = 0;
    layers[count++] = LAYER_TARGET;
    if (view_has(state->task, LAYER_HOLES)) {
        layers[count++] = LAYER_HOLES;
        if (view_program(state) && view_program(state)->n_wrong)
            layers[count++] = LAYER_CANDIDATE;
    } else if (view_program(state)) {
        layers[count++] = LAYER_CANDIDATE;
        if (view_of(state->task)->pictorial)
            layers[count++] = LAYER_PROGRAM;
    } else if (state->p_true) {
        layers[count++] = LAYER_PREDICTION;
        layers[count++] = LAYER_SURPRISE;
    }
    return count;
}

static int draw_heading(Scene *scene, int columns, const RepselState *state)
{
    g_autofree char *name = g_path_get_basename(state->task->path);
    g_autofree char *heading = g_strdup_printf(
        "%s, step %d of %s: %d of %s chosen", name, state->n_events - 1, state->last->plan.method,
        state->n_subset,
        phrase_count(state->task->n_examples, repsel_task_terms(state->task)->example).text);
    return panel_write(scene, 0, 0, columns, FACE_TITLE, STYLE_STRONG, heading);
}

/* Without the time that the run took, or no two figures of it would be alike. */
static char *caption_of(const RepselState *state)
{
    g_autofree char *sentence = narrate(state);
    g_autofree char *time =
        g_strconcat(" in ", phrase_seconds(state->last->seconds.total).text, NULL);
    GString *caption = g_string_new(sentence);
    g_string_replace(caption, time, "", 1);
    return g_string_free(caption, FALSE);
}

Scene *figure_step(const RepselState *state, Layer layer)
{
    Layer layers[MOST_PANES] = {layer};
    int count = layer == LAYERS ? layers_that_matter(state, layers) : 1;
    Size sizes[MOST_PANES];
    int columns = -GAP, rows = 0;
    for (int k = 0; k < count; k++) {
        sizes[k] = panel_measure(&(Panel){state, layers[k], .alone = layer != LAYERS},
                                 count == 1 && layer == LAYERS ? least_for_caption : least, most);
        columns += panel_box(0, 0, sizes[k]).width + GAP;
        rows = MAX(rows, sizes[k].rows);
    }
    Scene *scene = panel_sheet();
    int top = layer == LAYERS ? draw_heading(scene, columns, state) + 1 : 0;
    for (int k = 0, x = 0; k < count; k++) {
        Box box = panel_box(x, top + 1, (Size){sizes[k].columns, rows});
        g_autofree char *title = view_title(layers[k], state);
        panel_write(scene, x, top, box.width, FACE_PROSE, STYLE_STRONG, title);
        panel_draw(scene, box, box.width, &(Panel){state, .layer = layers[k]});
        x += box.width + GAP;
    }
    if (layer == LAYERS) {
        g_autofree char *sentence = caption_of(state);
        panel_write(scene, 0, scene->height + 1, columns, FACE_PROSE, STYLE_PLAIN, sentence);
    }
    return scene;
}

Scene *figure_screen(const RepselState *state, const GPtrArray *log, Layer layer, Size size)
{
    Layout layout = frame_layout(state->task, size.columns, size.rows);
    Scene *scene = scene_new(size.columns, size.rows);
    Scroll scrolls[LAYERS] = {};
    Frame frame = {.state = state,
                   .log = log,
                   .layer = layer == LAYERS ? frame_natural_layer(&layout, state) : layer,
                   .activity = "paused",
                   .scrolls = scrolls};
    frame_draw(scene, &layout, &frame);
    scene->height -= layout.footer.height; /* a picture has no keys to press */
    return scene;
}
