#include "sidebar.h"

#include <math.h>

#include "belief.h"
#include "text.h"
#include "view.h"

enum { FEWEST_NEXT = 3, MOST_NEXT = 10, WIDEST = 26, ROOMY = 20 };

static void draw_figure(Pen *pen, const char *label, const char *value)
{
    pen_write(pen, STYLE_FAINT, "%s", label);
    if (text_width(value) >= pen_room(pen))
        pen_next_line(pen);
    pen_write_right(pen, STYLE_STRONG, value);
    pen_next_line(pen);
}

/* Written so that the compiler can take many examples at once, since there may be a million. */
static int count_doubted(const RepselState *state)
{
    const guint8 *outputs = (const guint8 *)state->task->outputs;
    int doubted = 0;
    for (int e = 0; e < state->task->n_examples; e++)
        doubted += outputs[e] ? state->p_true[e] < 0.5F : state->p_true[e] > 0.5F;
    return doubted;
}

static void draw_counts(Pen *pen, const RepselState *state)
{
    bool roomy = pen->box.width >= ROOMY;
    g_autofree char *chosen =
        roomy ? g_strdup_printf("%d/%d", state->n_subset, state->task->n_examples)
              : g_strdup_printf("%d", state->n_subset);
    draw_figure(pen, "chosen", chosen);
    if (!state->p_true || isnan(state->last->least))
        return;
    g_autofree char *unlikely = g_strdup_printf("%d", count_doubted(state));
    double programs = state->last->programs;
    g_autofree char *brief = g_strdup_printf(programs < 1e6 ? "%.0f" : "%.0e", programs);
    if (isnan(programs))
        draw_figure(pen, roomy ? "given under 50%" : "<50%", unlikely);
    else
        draw_figure(pen, roomy ? "survive" : "left", roomy ? phrase_number(programs).text : brief);
    const char *least = state->committee ? "fewest votes" : "least probable";
    draw_figure(pen, roomy ? least : "least", belief_brief(state, state->last->least).text);
}

static void draw_heading(Pen *pen, const char *heading)
{
    pen_next_line(pen);
    pen_write(pen, STYLE_STRONG, "%s", heading);
    pen_next_line(pen);
}

static void draw_neighbours(Pen *pen, const RepselState *state, int example, int n_known)
{
    const View *view = view_of(state->task);
    int room = pen->box.height - pen->row - 2 - (2 + FEWEST_NEXT);
    int height = MIN(view->neighbours_height(state, pen->box.width), room);
    if (height < 2)
        return;
    draw_heading(pen, pen->box.width >= ROOMY ? "The network sees" : "Net sees");
    view->neighbours(pen->scene, (Box){pen->box.x, pen->box.y + pen->row, pen->box.width, height},
                     state, example, n_known);
    pen->row += height;
}

/* A name too long to share a line with its probability gets the line to itself. */
static void draw_candidate(Pen *pen, const RepselState *state, int example)
{
    g_autofree char *description = repsel_task_describe(state->task, example);
    g_autofree char *printable = text_printable(description);
    g_autoptr(GString) name = g_string_new(printable);
    Phrase percent = belief_brief(state, repsel_state_probability(state, example));
    const char *output = repsel_task_terms(state->task)->outputs[state->task->outputs[example]];
    int room = pen->box.width - text_width(percent.text) - 1;
    if (text_width(name->str) > room)
        g_string_replace(name, " < ", "<", 0);
    bool alone = text_width(name->str) > room;
    if (alone && pen->row + 2 > pen->box.height)
        return;
    pen_write(pen, STYLE_PLAIN, "%s", name->str);
    if (alone)
        pen_next_line(pen);
    else if (!view_of(state->task)->tabular && pen->column + 1 + text_width(output) <= room)
        pen_write(pen, STYLE_FAINT, " %s", output);
    pen_write_right(pen, STYLE_NUMBER, percent.text);
}

static void draw_next(Pen *pen, const RepselState *state, const int *next, int count)
{
    draw_heading(pen, pen->box.width >= ROOMY ? "Next most surprising" : "Next");
    for (int k = 0; k < count; k++) {
        draw_candidate(pen, state, next[k]);
        pen_spot(pen, 0, SPOT_EXAMPLE, next[k]);
        pen_next_line(pen);
    }
}

void sidebar_draw(Scene *scene, Box box, const RepselState *state)
{
    box.width = MIN(box.width, WIDEST);
    Pen pen = pen_in(scene, box);
    draw_counts(&pen, state);
    int next[MOST_NEXT];
    int count = repsel_state_surprising(state, next, MOST_NEXT), focus = view_focus(state);
    bool network = belief_is_networks(state);
    if (network && focus >= 0)
        draw_neighbours(&pen, state, focus, state->position[focus]);
    else if (network && count > 0)
        draw_neighbours(&pen, state, next[0], state->n_subset);
    if (count > 0)
        draw_next(&pen, state, next, count);
}
