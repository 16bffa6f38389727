#include "sketch_view_rows.h"

#include <math.h>
#include <stdio.h>

#include "grid.h"
#include "legend.h"

enum {
    SHARES = REPSEL_MOST_MEMBERS + 1, /* that the order tells apart */
    PERCENT_WIDTH = 5,
    SHORTEST_BAR = 3,
    USUAL_BAR = 6,
    LONGEST_BAR = 16,
    FIGURE_ROWS = 20,
};

enum { RANK_SUSPECT, RANK_CONFLICTING, RANK_CHOSEN, FIRST_SHARE };

typedef struct {
    const int *examples;
    int count;
    int focus;        /* the entry to keep in sight */
    const int *wrong; /* the examples that are marked as at fault; may be `examples` itself */
    int n_wrong;
    bool votes;
} List;

/* ---- The order ---- */

static int place_in(const int *examples, int count, int example)
{
    for (int k = 0; k < count; k++)
        if (examples[k] == example)
            return k;
    return -1;
}

/* A counting sort, since there may be a million rows and it is done for every frame. */
static int *table_order(const RepselState *state)
{
    const RepselEvent *last = state->last;
    int count = state->task->n_examples, next[FIRST_SHARE + SHARES + 2] = {};
    g_autofree guint16 *ranks = g_new(guint16, count);
    for (int e = 0; e < count; e++) {
        float share = state->p_true && state->p_true[e] > 0 ? MIN(state->p_true[e], 1) : 0;
        ranks[e] = state->position[e] >= 0 ? RANK_CHOSEN : FIRST_SHARE + (int)(share * SHARES);
    }
    for (int k = 0; k < last->n_conflicting; k++)
        ranks[last->conflict[k]] = RANK_CONFLICTING;
    for (int k = 0; k < last->n_suspects; k++)
        ranks[last->suspects[k]] = RANK_SUSPECT;
    for (int e = 0; e < count; e++)
        next[ranks[e] + 1]++;
    for (int rank = 1; rank < (int)G_N_ELEMENTS(next); rank++)
        next[rank] += next[rank - 1];

    int *order = g_new(int, count);
    for (int k = 0; k < state->n_subset; k++)
        if (ranks[state->subset[k].example] == RANK_CHOSEN)
            order[next[RANK_CHOSEN]++] = state->subset[k].example;
    for (int e = 0; e < count; e++)
        if (ranks[e] != RANK_CHOSEN)
            order[next[ranks[e]]++] = e;
    return order;
}

int rows_step(const RepselState *state, int example, int down)
{
    int count = state->task->n_examples;
    g_autofree int *order = table_order(state);
    int place = place_in(order, count, example) + down;
    return order[CLAMP(place, 0, count - 1)];
}

/* ---- Lists of rows ---- */

/* The columns that the sketch uses come first, since the others may be out of sight. */
static Grid *grid_of(const RepselTask *task, const int *examples, int count)
{
    const RepselSketch *sketch = task->data;
    Grid *grid = grid_new();
    g_autofree int *sources = g_new0(int, sketch->n_columns);
    for (int used = 1; used >= 0; used--)
        for (int c = 0; c < sketch->n_columns; c++)
            if (sketch->used[c] == used) {
                sources[grid->columns->len] = c;
                grid_add_column(grid, sketch->columns[c], used ? STYLE_PLAIN : STYLE_FAINT);
            }
    g_autofree const char **row = g_new(const char *, sketch->n_columns);
    for (int k = 0; k < count; k++) {
        g_auto(GStrv) cells = repsel_sketch_cells(task, examples[k]);
        for (int c = 0; c < sketch->n_columns; c++)
            row[c] = cells[sources[c]];
        grid_add_row(grid, row);
    }
    return grid;
}

static void write_bar(Pen *pen, Style style, double share, int length)
{
    if (pen->scene->vector) {
        Box box = {pen->box.x + pen->column, pen->box.y + pen->row, MIN(length, pen_room(pen)), 1};
        scene_stripe(pen->scene, box, STYLE_FAINT, 1, true);
        scene_stripe(pen->scene, box, style, share, false);
        return;
    }
    /* Only a unanimous vote looks full or empty. */
    int filled = (int)lround(share * length);
    filled = CLAMP(filled, share > 0, length - (share < 1));
    for (int k = 0; k < length; k++)
        pen_write(pen, k < filled ? style : STYLE_FAINT, k < filled ? "━" : "·");
}

/* A chosen row keeps the vote that it had when it was chosen. */
static void write_vote(Pen pen, const RepselState *state, int example, int bar)
{
    int position = state->position[example];
    double share = position < 0 ? repsel_state_probability(state, example)
                                : state->subset[position].probability;
    if (isnan(share))
        return;
    Style style = position >= 0 ? STYLE_CHOSEN : share < 1 ? STYLE_NUMBER : STYLE_SUCCESS;
    pen.column++;
    write_bar(&pen, style, share, bar);
    pen.column = 1 + bar;
    pen_write(&pen, style, "%*s", PERCENT_WIDTH, share > 0 ? phrase_percent(share).text : "0%");
}

static Style style_of(const RepselState *state, int example, bool wrong)
{
    if (example == view_focus(state))
        return STYLE_FOCUS;
    if (wrong)
        return STYLE_TROUBLE;
    return state->position[example] >= 0 ? STYLE_CHOSEN : STYLE_PLAIN;
}

static int line_width(const RepselTask *task)
{
    const RepselSketch *sketch = task->data;
    int digits = snprintf(NULL, 0, "%d", sketch->lines[task->n_examples - 1]);
    return MAX(digits, 3);
}

/* Returns the style for the row's cells. */
static Style write_margin(Pen *pen, const RepselState *state, const Scroll *scroll, int example,
                          bool wrong)
{
    const RepselSketch *sketch = state->task->data;
    bool pointed = scroll->pointing && example == scroll->pointer;
    bool suspect = place_in(state->last->suspects, state->last->n_suspects, example) >= 0;
    Style style = pointed ? STYLE_CURRENT : suspect ? STYLE_FOCUS : style_of(state, example, wrong);
    char mark[] = {legend_membership(state, example), '\0'};
    pen_write(pen, style, "%s", suspect ? "!" : wrong && *mark != '@' ? "×" : mark);
    pen_write(pen, style == STYLE_PLAIN ? STYLE_FAINT : style, "%*d", line_width(state->task),
              sketch->lines[example]);
    return style;
}

/* The bar gives way to the columns that the sketch uses, and grows once all are in sight. */
static int bar_length(const Grid *grid, int room)
{
    int least = CLAMP(room - grid_vital_width(grid), SHORTEST_BAR, USUAL_BAR);
    return CLAMP(room - grid_width(grid), least, LONGEST_BAR);
}

static void draw_list(Scene *scene, Box box, Scroll *scroll, const RepselState *state, List list)
{
    Box body = {box.x, box.y + 1, box.width, MAX(box.height - 1, 0)};
    int first = scroll_rows(scene, body, scroll, list.focus, list.count);
    int shown = MIN(list.count - first, body.height), margin = 1 + line_width(state->task);
    g_autoptr(Grid) grid = grid_of(state->task, list.examples + first, shown);
    int bar = bar_length(grid, box.width - margin - PERCENT_WIDTH - 2);
    int vote = list.votes ? 1 + bar + PERCENT_WIDTH : 0;
    grid_scroll(grid, scroll, box.width - margin - vote - 1);
    scroll_want(scroll, box, margin + grid_width(grid) + (vote ? 1 + PERCENT_WIDTH + 10 : 0) + 1,
                1 + MIN(list.count, list.votes ? FIGURE_ROWS : FIGURE_ROWS / 2));
    scroll_omit(scroll, shown, list.count, "row");

    Pen pen = pen_in(scene, (Box){box.x, box.y, box.width - 1, box.height});
    pen_write(&pen, STYLE_FAINT, "%*s", margin, "line");
    if (list.votes)
        pen_write(&pen, STYLE_FAINT, " %-*s", vote - 1, "vote");
    grid_write_header(&pen, grid);
    for (int k = 0; k < shown; k++) {
        int example = list.examples[first + k];
        pen_next_line(&pen);
        bool wrong =
            list.wrong == list.examples || place_in(list.wrong, list.n_wrong, example) >= 0;
        Style style = write_margin(&pen, state, scroll, example, wrong);
        Box place = {box.x + margin, body.y + k, MIN(vote, box.width - margin), 1};
        if (list.votes)
            write_vote(pen_in(scene, place), state, example, bar);
        pen.column = margin + vote;
        grid_write_row(&pen, grid, k, style);
        scene_spot(scene, (Box){box.x, body.y + k, box.width, 1}, SPOT_EXAMPLE, example);
    }
}

/* Unless it points at a row, it looks at where the chosen rows end and the surprising begin. */
void rows_draw_table(Scene *scene, Box box, Pen *legend, Scroll *scroll, const RepselState *state)
{
    g_autofree int *order = table_order(state);
    int n_conflicting = state->last->n_conflicting;
    List list = {order,           state->task->n_examples,
                 state->n_subset, state->last->conflict,
                 n_conflicting,   .votes = state->p_true && !n_conflicting};
    if (scroll->pointing)
        list.focus = place_in(order, list.count, scroll->pointer);
    else if (n_conflicting || state->last->kind == REPSEL_FINISHED)
        list.focus = 0;
    draw_list(scene, box, scroll, state, list);
    if (state->last->n_suspects)
        legend_entry(legend, STYLE_FOCUS, '!', "suspect");
    if (n_conflicting)
        legend_entry(legend, STYLE_TROUBLE, U'×', "in conflict");
    legend_subset(legend);
    if (list.votes)
        legend_entry(legend, STYLE_NUMBER, U'━', "members that fit it");
}

void rows_draw_failures(Scene *scene, Box box, Scroll *scroll, const RepselState *state)
{
    const RepselEvent *program = view_program(state);
    int focus = place_in(program->wrong, program->n_wrong, view_attention(state, scroll));
    draw_list(scene, box, scroll, state,
              (List){program->wrong, program->n_wrong, focus, .wrong = program->wrong});
}

void rows_draw_board(Scene *scene, Box box, Scroll *scroll, const RepselState *state,
                     const RepselEvent *witness)
{
    int count = state->task->n_examples;
    g_autofree int *examples = g_new(int, count);
    for (int e = 0; e < count; e++)
        examples[e] = e;
    draw_list(scene, box, scroll, state,
              (List){examples, count, scroll->pointer, witness ? witness->wrong : NULL,
                     .n_wrong = witness ? witness->n_wrong : 0});
}
