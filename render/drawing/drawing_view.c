/* Drawings: every layer is a map of the picture's pixels. */
#include "drawing_view.h"

#include "legend.h"
#include "lens.h"

static const RepselPicture *picture_of(const RepselState *state)
{
    return state->task->data;
}

static int number_of(const RepselState *state, Pixel pixel)
{
    return pixel.y * picture_of(state)->width + pixel.x;
}

/* The newest mistake or pick; before there is one, the middle. */
static Pixel place_of_action(const RepselState *state)
{
    const RepselPicture *picture = picture_of(state);
    if (state->last->n_wrong && !state->last->n_picks)
        return pixel_numbered(picture, state->last->wrong[0]);
    if (state->n_subset)
        return pixel_numbered(picture, state->subset[state->n_subset - 1].example);
    return (Pixel){picture->width / 2, picture->height / 2};
}

static Lens open_map(Box box, Scroll *scroll, const RepselState *state)
{
    return lens_open(box, scroll, picture_of(state), place_of_action(state));
}

/* Many picks keep their ink apart from their blanks, or they could hide the picture. */
static void mark_picks(const Lens *map, const RepselState *state)
{
    const RepselEvent *event = state->last;
    for (int k = 0; k < event->n_picks; k++) {
        int p = event->picks[k].example;
        lens_mark(map, pixel_numbered(picture_of(state), p),
                  event->n_picks == 1 || state->task->outputs[p] ? TONE_FOCUS : TONE_NEW_BLANK);
    }
}

static Tone chosen_tone(bool ink)
{
    return ink ? TONE_CHOSEN_INK : TONE_CHOSEN_BLANK;
}

static Tone ink_tone(const void *subject, Pixel pixel)
{
    const RepselState *state = subject;
    return state->task->outputs[number_of(state, pixel)] ? TONE_INK : TONE_BLANK;
}

/* Lightens the network's window around a pixel, unless that is -1. */
static void mark_sight(const Lens *map, const RepselState *state, int pixel)
{
    if (pixel < 0)
        return;
    const RepselPicture *picture = picture_of(state);
    Pixel from = pixel_numbered(picture, pixel);
    int reach = state->last->plan.reach;
    for (int y = MAX(from.y - reach, 0); y <= MIN(from.y + reach, picture->height - 1); y++)
        for (int x = MAX(from.x - reach, 0); x <= MIN(from.x + reach, picture->width - 1); x++)
            lens_mark(map, (Pixel){x, y},
                      picture->ink[y * picture->width + x] ? TONE_INK_IN_SIGHT
                                                           : TONE_BLANK_IN_SIGHT);
}

static void draw_target(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                        const RepselState *state)
{
    Lens map = open_map(box, scroll, state);
    lens_fill(&map, ink_tone, state);
    mark_sight(&map, state, view_attention(state, scroll));
    for (int k = 0; k < state->n_subset; k++) {
        int p = state->subset[k].example;
        lens_mark(&map, pixel_numbered(picture_of(state), p), chosen_tone(state->task->outputs[p]));
    }
    mark_picks(&map, state);
    lens_show(&map, scene, TONE_SHADE);
    pen_write(legend, STYLE_PLAIN, " chosen: ");
    legend_tone(legend, TONE_CHOSEN_INK, "ink");
    legend_tone(legend, TONE_CHOSEN_BLANK, "blank");
    if (state->last->n_picks > 1)
        pen_swatch(legend, TONE_NEW_BLANK);
    legend_tone(legend, TONE_FOCUS, "new");
}

static Tone belief_tone(const void *subject, Pixel pixel)
{
    const RepselState *state = subject;
    return tone_on_ramp(TONE_BELIEF, state->p_true[number_of(state, pixel)]);
}

static void draw_prediction(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                            const RepselState *state)
{
    Lens map = open_map(box, scroll, state);
    lens_fill(&map, belief_tone, state);
    mark_picks(&map, state);
    lens_show(&map, scene, TONE_BELIEF);
    legend_ramp(legend, TONE_BELIEF, "blank", "ink");
}

static Tone surprise_tone(const void *subject, Pixel pixel)
{
    const RepselState *state = subject;
    return tone_on_ramp(TONE_SURPRISE,
                        1 - repsel_state_probability(state, number_of(state, pixel)));
}

static void draw_surprise(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                          const RepselState *state)
{
    Lens map = open_map(box, scroll, state);
    lens_fill(&map, surprise_tone, state);
    mark_picks(&map, state);
    lens_show(&map, scene, TONE_SURPRISE);
    legend_ramp(legend, TONE_SURPRISE, "expected", "surprising");
}

static void draw_candidate(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                           const RepselState *state)
{
    const RepselEvent *program = view_program(state);
    Lens map = open_map(box, scroll, state);
    lens_fill(&map, ink_tone, state);
    for (int k = 0; k < program->n_wrong; k++) {
        int p = program->wrong[k];
        lens_mark(&map, pixel_numbered(picture_of(state), p),
                  state->task->outputs[p] ? TONE_MISSING : TONE_EXTRA);
    }
    mark_picks(&map, state);
    lens_show(&map, scene, TONE_SHADE);
    legend_tone(legend, TONE_MISSING, "missing");
    legend_tone(legend, TONE_EXTRA, "extra");
    if (state->last->n_picks)
        legend_tone(legend, TONE_FOCUS, "added");
}

static int window_height(const RepselState *state, int width)
{
    int side = 2 * state->last->plan.reach + 1;
    return width >= 2 * side ? side : (side + 1) / 2;
}

static void draw_window(Scene *scene, Box box, const RepselState *state, int pixel, int n_known)
{
    const RepselPicture *picture = picture_of(state);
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

static int pixel_beside(const RepselTask *task, int example, int across, int down)
{
    const RepselPicture *picture = task->data;
    Pixel from = pixel_numbered(picture, example);
    return CLAMP(from.y + down, 0, picture->height - 1) * picture->width +
           CLAMP(from.x + across, 0, picture->width - 1);
}

/* Ring by ring, outwards. */
static GArray *list_window(const RepselState *state, int pixel, int n_known)
{
    const RepselPicture *picture = picture_of(state);
    Pixel centre = pixel_numbered(picture, pixel);
    GArray *pixels = g_array_new(FALSE, FALSE, sizeof(int));
    for (int ring = 1; ring <= state->last->plan.reach; ring++)
        for (int k = 0; k < n_known; k++) {
            Pixel known = pixel_numbered(picture, state->subset[k].example);
            if (MAX(ABS(known.x - centre.x), ABS(known.y - centre.y)) == ring)
                g_array_append_val(pixels, state->subset[k].example);
        }
    return pixels;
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
    .pictorial = true,
    .neighbours = draw_window,
    .neighbours_height = window_height,
    .consulted = list_window,
    .beside = pixel_beside,
};
