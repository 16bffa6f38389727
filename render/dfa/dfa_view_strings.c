#include "dfa_view_strings.h"

#include <math.h>

#include "dfa_view_spelling.h"
#include "legend.h"
#include "text.h"

enum { MARKS_WIDTH = 3, FIGURE_WIDTH = 6, SHORTEST_BAR = 5, MOST_SURPRISING = 200 };

typedef struct {
    const int *examples; /* NULL for all, in the task's order */
    int count;
    int focus; /* the entry to keep in sight */
    /* Fills the columns after a string, of which there are at least FIGURE_WIDTH. May be NULL. */
    void (*write_figure)(Pen *pen, const RepselState *state, int example);
    int n_vital; /* the first entries, which a figure tries hardest to show */
} List;

static void write_entry(Pen *pen, const RepselState *state, const Spelling *spelling, int example,
                        int skipped, bool pointed)
{
    Style style = state->position[example] >= 0 ? STYLE_ACCENT : STYLE_PLAIN;
    if (example == view_focus(state))
        style = STYLE_FOCUS;
    if (pointed)
        style = STYLE_CURRENT;
    pen_write(pen, style, "%c", legend_membership(state, example));
    spelling_write_label(pen, state->task->outputs[example]);
    pen_write(pen, STYLE_SUCCESS, pointed ? "►" : " ");
    spelling_write_from(pen, style, spelling, example, skipped);
}

/* Among other panes, a list in a figure grows only sideways, and stays not far from square. */
static void ask_for_room(const Scroll *scroll, Box box, const List *list, int pitch)
{
    bool alone = scroll->fit->alone;
    int n_columns = alone ? (int)ceil(sqrt(3.0 * list->count / pitch))
                          : MIN(divide_up(list->n_vital, box.height), 7 * box.height / (2 * pitch));
    n_columns = MAX(n_columns, 1);
    scroll_want(scroll, box, n_columns * pitch,
                alone ? divide_up(list->count, MAX(n_columns, box.width / pitch)) : 0);
}

/* In as many columns as the longest string allows, read along the rows. */
static void draw_list(Scene *scene, Box box, Scroll *scroll, const RepselState *state, List list)
{
    if (box_is_empty(box) || list.count == 0)
        return;
    Spelling spelling = spelling_of(state->task);
    int longest = MAX(spelling_length(&spelling, state->task->n_examples - 1), 1);
    int figure = list.write_figure ? FIGURE_WIDTH : 0;
    int width = MIN(MARKS_WIDTH + longest * spelling.symbol_width + figure, box.width);
    int n_columns = MAX(box.width / (width + 1), 1);
    scroll->stride = n_columns;
    int fitting = (width - MARKS_WIDTH - figure) / spelling.symbol_width;
    int skipped = scroll_settle(&scroll->x, 0, 0, fitting < longest ? longest - fitting + 1 : 0);
    if (scroll->fit)
        ask_for_room(scroll, box, &list,
                     MARKS_WIDTH + longest * spelling.symbol_width + figure + 1);
    scroll_omit(scroll, MIN(n_columns * box.height, list.count), state->task->n_examples, "string");
    int focus = scroll->fit ? 0 : list.focus;
    int first = n_columns * scroll_rows(scene, box, scroll, focus / n_columns,
                                        (list.count + n_columns - 1) / n_columns);

    for (int k = 0; k < MIN(list.count - first, n_columns * box.height); k++) {
        int example = list.examples ? list.examples[first + k] : first + k;
        int x = box.x + k % n_columns * (box.width / n_columns);
        Pen pen = pen_in(scene, (Box){x, box.y + k / n_columns, width - figure, 1});
        write_entry(&pen, state, &spelling, example, skipped,
                    scroll->pointing && example == scroll->pointer);
        scene_spot(scene, (Box){x, pen.box.y, width, 1}, SPOT_EXAMPLE, example);
        pen.box.width = box.width / n_columns;
        pen.column = MAX(width - figure + 1, 0);
        if (list.write_figure)
            list.write_figure(&pen, state, example);
    }
}

static List whole_list(const RepselState *state, const Scroll *scroll)
{
    return (List){.count = state->task->n_examples, .focus = view_attention(state, scroll)};
}

/* A figure cannot scroll to the subset, so that comes first, from the newest back. */
static int *chosen_first(const RepselState *state)
{
    int *examples = g_new(int, state->task->n_examples), count = 0;
    for (int k = state->n_subset - 1; k >= 0; k--)
        examples[count++] = state->subset[k].example;
    for (int e = 0; e < state->task->n_examples; e++)
        if (state->position[e] < 0)
            examples[count++] = e;
    return examples;
}

void strings_draw_target(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                         const RepselState *state)
{
    List list = whole_list(state, scroll);
    g_autofree int *examples = scroll->fit ? chosen_first(state) : NULL;
    list.examples = examples;
    list.n_vital = state->n_subset;
    draw_list(scene, box, scroll, state, list);
    legend_entry(legend, STYLE_SUCCESS, '+', "accepted");
    legend_subset(legend);
    legend_entry(legend, STYLE_NUMBER, '-', "rejected");
}

static void write_share(Pen *pen, Tone ramp, double share, bool mistaken)
{
    g_autofree char *text = g_strdup_printf("%4s", phrase_percent(share).text);
    pen_shade(pen, tone_on_ramp(ramp, share), text);
    pen_write(pen, STYLE_TROUBLE, mistaken ? "×" : " ");
    int room = pen_room(pen) - 1;
    for (int k = 0; room >= SHORTEST_BAR && k + 0.5 < share * room; k++)
        pen_write(pen, mistaken ? STYLE_TROUBLE : STYLE_FAINT, "━");
}

static void write_prediction(Pen *pen, const RepselState *state, int example)
{
    write_share(pen, TONE_BELIEF, state->p_true[example],
                repsel_state_probability(state, example) < 0.5);
}

void strings_draw_prediction(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                             const RepselState *state)
{
    List list = whole_list(state, scroll);
    list.write_figure = write_prediction;
    draw_list(scene, box, scroll, state, list);
    legend_entry(legend, STYLE_TROUBLE, U'×', "mispredicted");
    legend_subset(legend);
}

static void write_surprise(Pen *pen, const RepselState *state, int example)
{
    double probability = repsel_state_probability(state, example);
    write_share(pen, TONE_SURPRISE, 1 - probability, probability < 0.5);
}

void strings_draw_surprise(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                           const RepselState *state)
{
    int examples[MOST_SURPRISING];
    int count = repsel_state_surprising(state, examples, MOST_SURPRISING);
    draw_list(scene, box, scroll, state, (List){examples, count, .write_figure = write_surprise});
    legend_entry(legend, STYLE_PLAIN, '%', "for the wrong label");
    legend_entry(legend, STYLE_TROUBLE, U'×', "mispredicted");
}
