#include "challenge_board.h"

#include "drawing/lens.h"
#include "legend.h"

enum { MARKS_WIDTH = 3, GAP = 1 };

typedef struct {
    const RepselState *state;
    const bool *wrong; /* by example */
} Board;

static Tone pixel_tone(const void *subject, Pixel pixel)
{
    const RepselState *state = subject;
    int p = pixel.y * ((const RepselPicture *)state->task->data)->width + pixel.x;
    if (state->position[p] >= 0)
        return state->task->outputs[p] ? TONE_CHOSEN_INK : TONE_CHOSEN_BLANK;
    return state->task->outputs[p] ? TONE_INK : TONE_BLANK;
}

static void draw_map(Scene *scene, Box box, Pen *legend, Scroll *scroll, const RepselState *state)
{
    Lens map = lens_open(box, scroll, state->task->data, (Pixel){});
    lens_fill(&map, pixel_tone, state);
    lens_show(&map, scene, TONE_SHADE);
    pen_write(legend, STYLE_PLAIN, " picked: ");
    legend_tone(legend, TONE_CHOSEN_INK, "ink");
    legend_tone(legend, TONE_CHOSEN_BLANK, "blank");
}

/* Where all the outputs are the same, the inputs say it all. */
static GPtrArray *labels_of(const RepselTask *task)
{
    bool mixed = memchr(task->outputs, false, task->n_examples);
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);
    for (int e = 0; e < task->n_examples; e++) {
        g_autofree char *name = repsel_task_describe(task, e);
        g_autofree char *printable = text_printable(name);
        const char *sign = task->outputs[e] ? "+" : "-";
        g_ptr_array_add(labels, g_strconcat(mixed ? sign : "", printable, NULL));
    }
    return labels;
}

static void write_entry(Pen *pen, const Board *board, int example, const char *label, bool pointed)
{
    bool picked = board->state->position[example] >= 0, wrong = !picked && board->wrong[example];
    Style style = picked ? STYLE_ACCENT : wrong ? STYLE_TROUBLE : STYLE_PLAIN;
    pen_write(pen, STYLE_SUCCESS, pointed ? "►" : " ");
    pen_write(pen, style, picked ? "* " : wrong ? "× " : "  ");
    pen_write(pen, pointed ? STYLE_CURRENT : style, "%s", label);
    scene_spot(pen->scene, pen->box, SPOT_EXAMPLE, example);
}

/* In as many columns as the longest label allows, read along the rows. */
static void draw_list(Scene *scene, Box box, Pen *legend, Scroll *scroll, const Board *board)
{
    const RepselTask *task = board->state->task;
    g_autoptr(GPtrArray) labels = labels_of(task);
    int longest = 0, count = task->n_examples, pointer = scroll->pointing ? scroll->pointer : -1;
    for (int e = 0; e < count; e++)
        longest = MAX(longest, text_width(labels->pdata[e]));
    int n_columns = scroll->stride = MAX(box.width / (MARKS_WIDTH + longest + GAP), 1);
    int width = box.width / n_columns, n_rows = divide_up(count, n_columns);
    int first = n_columns * scroll_rows(scene, box, scroll, pointer / n_columns, n_rows);
    for (int k = 0; k < MIN(count - first, n_columns * box.height); k++) {
        Pen pen =
            pen_in(scene, (Box){box.x + k % n_columns * width, box.y + k / n_columns, width, 1});
        write_entry(&pen, board, first + k, labels->pdata[first + k], first + k == pointer);
    }
    legend_entry(legend, STYLE_ACCENT, '*', "picked");
    if (memchr(board->wrong, true, count))
        legend_entry(legend, STYLE_TROUBLE, U'×', "mistake");
    if (memchr(task->outputs, false, count))
        legend_entry(legend, STYLE_PLAIN, '-', "%s", repsel_task_terms(task)->outputs[false]);
}

void challenge_board_draw(Scene *scene, Box box, const char *title, Scroll *scroll,
                          const RepselState *state, const RepselEvent *witness)
{
    Box inside = scene_pane(scene, box, title);
    if (box_is_empty(inside))
        return;
    Pen legend = pen_in(scene, (Box){inside.x, box.y + box.height - 1, inside.width, 1});
    if (view_of(state->task)->pictorial) {
        draw_map(scene, inside, &legend, scroll, state);
        return;
    }
    if (view_of(state->task)->tabular) {
        view_of(state->task)->tabular->draw_board(scene, inside, scroll, state, witness);
        legend_entry(&legend, STYLE_CHOSEN, '*', "picked");
        legend_entry(&legend, STYLE_TROUBLE, U'×', "mistake");
        return;
    }
    g_autofree bool *wrong = g_new0(bool, state->task->n_examples);
    for (int k = 0; witness && k < witness->n_wrong; k++)
        wrong[witness->wrong[k]] = true;
    draw_list(scene, inside, &legend, scroll, &(Board){state, wrong});
}

int challenge_board_beside(const RepselTask *task, const Scroll *scroll, int across, int down)
{
    return view_of(task)->pictorial ? view_beside(task, scroll, across, down)
                                    : scroll_beside(scroll, task->n_examples, across, down);
}
