#include <math.h>

#include "figure.h"

enum { COLUMNS = 6, COLUMNS_OF_TEXT = 4 }; /* unless steps are given */

static const Size least = {24, 12}, most = {64, 40}, largest_map = {32, 16};

static void add_step(GArray *steps, int step)
{
    if (steps->len == 0 || step > g_array_index(steps, int, steps->len - 1))
        g_array_append_val(steps, step);
}

/* Steps that add examples, closer together at first, where a pick changes most; then the end. */
static GArray *spread_steps(const GPtrArray *log, int count)
{
    g_autoptr(GArray) picking = g_array_new(FALSE, FALSE, sizeof(int));
    for (int step = 0; step < (int)log->len; step++)
        if (((const RepselEvent *)log->pdata[step])->n_picks)
            add_step(picking, step);
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(int));
    if ((int)picking->len < count - 1)
        add_step(steps, 0);
    for (int k = 0; k < MIN(count - 1, (int)picking->len); k++) {
        int index = (int)(pow(k / (count - 1.0), 1.5) * picking->len);
        add_step(steps, g_array_index(picking, int, MAX(index, k)));
    }
    add_step(steps, (int)log->len - 1);
    return steps;
}

static GPtrArray *states_at(const RepselTask *task, const GPtrArray *log, const GArray *steps)
{
    GPtrArray *states = g_ptr_array_new_with_free_func((GDestroyNotify)repsel_state_free);
    for (guint k = 0; k < steps->len; k++) {
        RepselState *state = repsel_state_new(task);
        repsel_state_seek(state, (RepselEvent **)log->pdata, g_array_index(steps, int, k) + 1);
        g_ptr_array_add(states, state);
    }
    return states;
}

/* Candidates get a row only if they are most of the story. */
static bool tells_story(Layer layer, const GPtrArray *states)
{
    const RepselTask *task = ((const RepselState *)states->pdata[0])->task;
    if (!view_has(task, layer))
        return false;
    guint predicting = 0, proposing = 0;
    for (guint k = 0; k < states->len; k++) {
        const RepselState *state = states->pdata[k];
        predicting += state->p_true != NULL;
        proposing += view_program(state) != NULL;
    }
    if (layer == LAYER_PREDICTION || layer == LAYER_SURPRISE)
        return predicting > 0;
    return layer == LAYER_TARGET || layer == LAYER_HOLES ||
           (layer == LAYER_CANDIDATE && 2 * proposing > states->len);
}

/* A large picture keeps every pixel at the default scale, in half a point. */
static Size measure_row(const GPtrArray *states, Layer layer)
{
    Size size = least;
    const RepselTask *task = ((const RepselState *)states->pdata[0])->task;
    bool map = view_of(task)->pictorial && layer != LAYER_PROGRAM;
    for (guint k = 0; k < (map ? 1 : states->len); k++)
        size = panel_measure(&(Panel){states->pdata[map ? states->len - 1 : k], .layer = layer},
                             size, map ? (Size){2 * most.columns, 2 * most.rows} : most);
    if (map && (size.columns > largest_map.columns || size.rows > largest_map.rows))
        size = size_max(least, (Size){divide_up(size.columns, 2), divide_up(size.rows, 2)});
    return size;
}

static bool legends_agree(const GPtrArray *states, Layer layer, Size size)
{
    g_autofree char *first = panel_legend(&(Panel){states->pdata[0], .layer = layer}, size);
    for (guint k = 1; k < states->len; k++) {
        g_autofree char *other = panel_legend(&(Panel){states->pdata[k], .layer = layer}, size);
        if (!g_str_equal(first, other))
            return false;
    }
    return true;
}

static void draw_row(Scene *scene, const GPtrArray *states, Layer layer, Size size)
{
    const RepselState *first = states->pdata[0];
    int pitch = panel_box(0, 0, size).width, whole = pitch * (int)states->len;
    bool programs = layer >= LAYER_CANDIDATE, shared = legends_agree(states, layer, size);
    int top = scene->height + 1;
    for (int k = 0; k < (int)states->len; k++) {
        const RepselState *state = states->pdata[k];
        g_autofree char *title = view_title(layer, programs ? state : first);
        if (k == 0 || programs)
            panel_write(scene, k * pitch, top, programs ? pitch : whole, FACE_PROSE, STYLE_STRONG,
                        title);
        panel_draw(scene, panel_box(k * pitch, top + 1, size),
                   !shared  ? pitch
                   : k == 0 ? whole
                            : 0,
                   &(Panel){state, .layer = layer});
    }
}

static void draw_heading(Scene *scene, int x, int columns, const RepselState *state)
{
    const RepselEvent *event = state->last;
    bool ended = event->kind == REPSEL_FINISHED;
    g_autofree char *step = g_strdup_printf("Step %d%s%s", state->n_events - 1, ended ? ": " : "",
                                            ended ? repsel_status_name(event->status) : "");
    panel_write(scene, x, 0, columns, FACE_TITLE, STYLE_ACCENT, step);
    g_autofree char *chosen =
        g_strdup_printf("%d of %d chosen", state->n_subset, state->task->n_examples);
    panel_write(scene, x, 1, columns, FACE_NOTE, STYLE_FAINT, chosen);
}

/* A picture's result looks like its target, but a list of examples does not show a graph. */
static void draw_result(Scene *scene, const RepselState *state)
{
    Panel panel = {state, LAYER_CANDIDATE, .across = true};
    Size size =
        panel_measure(&panel, (Size){scene->width - 2, 4}, (Size){scene->width - 2, most.rows});
    int top =
        panel_write(scene, 0, scene->height + 1, scene->width, FACE_PROSE, STYLE_STRONG, "Result");
    panel_draw(scene, panel_box(0, top, size), scene->width, &panel);
}

Scene *figure_strip(const RepselTask *task, const GPtrArray *log, const GArray *steps, Layer layer)
{
    g_autoptr(GArray) spread =
        spread_steps(log, view_of(task)->pictorial ? COLUMNS : COLUMNS_OF_TEXT);
    g_autoptr(GPtrArray) states = states_at(task, log, steps ? steps : spread);
    Size sizes[LAYERS] = {};
    int columns = 0;
    for (Layer row = 0; row < LAYERS; row++)
        if (layer == LAYERS ? tells_story(row, states) : row == layer) {
            sizes[row] = measure_row(states, row);
            columns = MAX(columns, sizes[row].columns);
        }
    Scene *scene = panel_sheet();
    int pitch = panel_box(0, 0, (Size){columns, 0}).width;
    for (int k = 0; k < (int)states->len; k++)
        draw_heading(scene, k * pitch, pitch, states->pdata[k]);
    for (Layer row = 0; row < LAYERS; row++)
        if (sizes[row].rows)
            draw_row(scene, states, row, (Size){columns, sizes[row].rows});
    const RepselState *last = states->pdata[states->len - 1];
    if (layer == LAYERS && !view_of(task)->pictorial && !sizes[LAYER_CANDIDATE].rows &&
        !sizes[LAYER_HOLES].rows && repsel_state_solution(last) && !last->witness)
        draw_result(scene, last);
    return scene;
}
