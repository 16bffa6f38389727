/* Drawings: every layer is a map of the picture's pixels. */
#include "drawing_view.h"

static guint8 *picture_map(Scene *scene, Box box, const RepselState *state)
{
    const RepselPicture *picture = state->task->data;
    return scene_map(scene, box, picture->width, picture->height);
}

static void mark_focus(guint8 *tones, const RepselState *state)
{
    if (view_focus(state) >= 0)
        tones[view_focus(state)] = TONE_FOCUS;
}

static void explain(Pen *legend, Tone tone, const char *meaning)
{
    if (legend->column == 0)
        pen_write(legend, STYLE_PLAIN, " ");
    pen_swatch(legend, tone);
    pen_write(legend, STYLE_PLAIN, " %s ", meaning);
}

static void explain_ramp(Pen *legend, Tone ramp, const char *low, const char *high)
{
    pen_write(legend, STYLE_PLAIN, " %s ", low);
    for (int level = 0; level < RAMP_LEVELS; level++)
        pen_swatch(legend, ramp + level);
    pen_write(legend, STYLE_PLAIN, " %s ", high);
}

static Tone chosen_tone(bool ink)
{
    return ink ? TONE_CHOSEN_INK : TONE_CHOSEN_BLANK;
}

static bool in_sight(const RepselState *state, int from, int pixel)
{
    int width = ((const RepselPicture *)state->task->data)->width;
    return from >= 0 && MAX(ABS(pixel % width - from % width), ABS(pixel / width - from / width)) <=
                            state->last->plan.reach;
}

static void draw_target(Scene *scene, Box box, Pen *legend, Scroll *scroll G_GNUC_UNUSED,
                        const RepselState *state)
{
    static const Tone plain[2][2] = {{TONE_BLANK, TONE_INK},
                                     {TONE_BLANK_IN_SIGHT, TONE_INK_IN_SIGHT}};
    guint8 *tones = picture_map(scene, box, state);
    int focus = view_focus(state);
    for (int p = 0; p < state->task->n_examples; p++) {
        bool ink = state->task->outputs[p];
        tones[p] =
            state->position[p] >= 0 ? chosen_tone(ink) : plain[in_sight(state, focus, p)][ink];
    }
    mark_focus(tones, state);
    pen_write(legend, STYLE_PLAIN, " chosen: ");
    explain(legend, TONE_CHOSEN_INK, "ink");
    explain(legend, TONE_CHOSEN_BLANK, "blank");
    explain(legend, TONE_FOCUS, "new");
}

static void draw_prediction(Scene *scene, Box box, Pen *legend, Scroll *scroll G_GNUC_UNUSED,
                            const RepselState *state)
{
    guint8 *tones = picture_map(scene, box, state);
    for (int p = 0; p < state->task->n_examples; p++)
        tones[p] = tone_on_ramp(TONE_BELIEF, state->p_true[p]);
    mark_focus(tones, state);
    explain_ramp(legend, TONE_BELIEF, "blank", "ink");
}

static void draw_surprise(Scene *scene, Box box, Pen *legend, Scroll *scroll G_GNUC_UNUSED,
                          const RepselState *state)
{
    guint8 *tones = picture_map(scene, box, state);
    for (int p = 0; p < state->task->n_examples; p++)
        tones[p] = tone_on_ramp(TONE_SURPRISE, 1 - repsel_state_probability(state, p));
    mark_focus(tones, state);
    explain_ramp(legend, TONE_SURPRISE, "expected", "surprising");
}

static void draw_candidate(Scene *scene, Box box, Pen *legend, Scroll *scroll G_GNUC_UNUSED,
                           const RepselState *state)
{
    const bool *ink = state->task->outputs;
    const RepselEvent *program = view_program(state);
    guint8 *tones = picture_map(scene, box, state);
    for (int p = 0; p < state->task->n_examples; p++)
        tones[p] = ink[p] ? TONE_INK : TONE_BLANK;
    for (int k = 0; k < program->n_wrong; k++)
        tones[program->wrong[k]] = ink[program->wrong[k]] ? TONE_MISSING : TONE_EXTRA;
    mark_focus(tones, state);
    explain(legend, TONE_MISSING, "missing");
    explain(legend, TONE_EXTRA, "extra");
    explain(legend, TONE_FOCUS, "added");
}

static int window_height(const RepselState *state, int width)
{
    int side = 2 * state->last->plan.reach + 1;
    return width >= 2 * side ? side : (side + 1) / 2;
}

static void draw_window(Scene *scene, Box box, const RepselState *state, int pixel, int n_known)
{
    const RepselPicture *picture = state->task->data;
    int reach = state->last->plan.reach, side = 2 * reach + 1;
    box.width = MIN(box.width, MAX(2 * box.height / side, 1) * side); /* keep it to the left */
    guint8 *tones = scene_map(scene, box, side, side);
    for (int k = 0; k < side * side; k++) {
        int x = pixel % picture->width + k % side - reach;
        int y = pixel / picture->width + k / side - reach;
        if (x < 0 || y < 0 || x >= picture->width || y >= picture->height)
            continue;
        int p = y * picture->width + x;
        bool known = state->position[p] >= 0 && state->position[p] < n_known;
        tones[k] = known ? chosen_tone(picture->ink[p]) : TONE_UNKNOWN;
    }
    tones[side * side / 2] = TONE_FOCUS;
}

const View drawing_view = {
    .domain = "drawing",
    .titles = {[LAYER_TARGET] = "Target and chosen",
               [LAYER_PREDICTION] = "Prediction",
               [LAYER_SURPRISE] = "Surprise"},
    .layers = {[LAYER_TARGET] = draw_target,
               [LAYER_PREDICTION] = draw_prediction,
               [LAYER_SURPRISE] = draw_surprise,
               [LAYER_CANDIDATE] = draw_candidate},
    .neighbours = draw_window,
    .neighbours_height = window_height,
};
