/* Sketches: the table by surprise, the holes as they settle, and the committee. */
#include "sketch_view.h"

#include <string.h>

#include "sketch_view_holes.h"
#include "sketch_view_programs.h"
#include "sketch_view_rows.h"

static char *row_in_words(const RepselTask *task, int example, bool whole)
{
    const RepselSketch *sketch = task->data;
    g_auto(GStrv) cells = repsel_sketch_cells(task, example);
    GString *text = g_string_new(NULL);
    for (int c = 0; c < sketch->n_columns; c++)
        if (whole || sketch->used[c])
            g_string_append_printf(text, "%s%s=%s", text->len ? ", " : "", sketch->columns[c],
                                   cells[c]);
    return g_string_free(text, FALSE);
}

/* By "17" or "line 17". A line that repeats an earlier one is no example. */
static int find_line(const RepselTask *task, const char *typed)
{
    const RepselSketch *sketch = task->data;
    g_autofree char *number = g_strstrip(g_strdup(typed + strspn(typed, " lineLINE")));
    gint64 line;
    if (g_ascii_string_to_signed(number, 10, 1, G_MAXINT, &line, NULL))
        for (int e = 0; e < task->n_examples; e++)
            if (sketch->lines[e] == line)
                return e;
    return -1;
}

static const Tabular tabular = {
    .row_in_words = row_in_words,
    .holes_in_words = holes_in_words,
    .find = find_line,
    .step = rows_step,
    .draw_board = rows_draw_board,
};

const View sketch_view = {
    .domain = "sketch",
    .titles = {[LAYER_TARGET] = "Rows: chosen, then by surprise",
               [LAYER_HOLES] = "Holes",
               [LAYER_COMMITTEE] = "Committee"},
    .layers = {[LAYER_TARGET] = rows_draw_table,
               [LAYER_HOLES] = holes_draw,
               [LAYER_COMMITTEE] = programs_draw_committee,
               [LAYER_CANDIDATE] = programs_draw_candidate},
    .tabular = &tabular,
};
