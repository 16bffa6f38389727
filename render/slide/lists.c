#include "lists.h"

#include <math.h>

#include "legend.h"
#include "text.h"

enum { WIDEST_NAME = 24, MOST_RANKED = 64, FIGURE_COLUMNS = 8 };

static int name_width(const RepselTask *task, const int *examples, int count)
{
    int width = 0;
    for (int k = 0; k < count; k++) {
        g_autofree char *name = repsel_task_describe(task, examples[k]);
        g_autofree char *printable = text_printable(name);
        width = MAX(width, text_width(printable));
    }
    return MIN(width, WIDEST_NAME);
}

/* Leaves the pen after the columns of the name and of the longer output. */
static void write_example(Pen *pen, Style style, const RepselTask *task, int example, int width)
{
    const char *const *outputs = repsel_task_terms(task)->outputs;
    g_autofree char *name = repsel_task_describe(task, example);
    Pen cell = *pen;
    cell.box.width = MIN(pen->column + width, pen->box.width);
    pen_write(&cell, style, "%s", name);
    pen->column += width + 2;
    pen_write(pen, STYLE_FAINT, "%-*s", MAX(text_width(outputs[0]), text_width(outputs[1])),
              outputs[task->outputs[example]]);
}

static Pen legend_of(Scene *scene, Box box)
{
    return pen_in(scene, (Box){box.x + 1, box.y + box.height - 1, box.width - 2, 1});
}

/* The examples around the one in focus, or the latest members of the subset. */
static void draw_list(Scene *scene, Box inside, const Exhibit *exhibit, bool subset)
{
    const RepselState *state = exhibit->moment.state;
    int focus = exhibit->pointer >= 0 ? exhibit->pointer : view_focus(state);
    int total = subset ? state->n_subset : state->task->n_examples;
    int first = scroll_rows(scene, inside, &(Scroll){}, subset ? total : MAX(focus, 0), total);
    int count = MIN(inside.height, total - first);
    g_autofree int *examples = g_new(int, count);
    for (int k = 0; k < count; k++)
        examples[k] = subset ? state->subset[first + k].example : first + k;
    int width = name_width(state->task, examples, count);
    Pen pen = pen_in(scene, inside);
    for (int k = 0; k < count; k++, pen_next_line(&pen)) {
        char mark = legend_membership(state, examples[k]);
        Style style = examples[k] == focus ? STYLE_FOCUS : mark == ' ' ? STYLE_PLAIN : STYLE_CHOSEN;
        pen_write(&pen, style, " %c ", examples[k] == exhibit->pointer ? '>' : mark);
        write_example(&pen, style, state->task, examples[k], width);
    }
}

void lists_draw_examples(Scene *scene, Box box, const Exhibit *exhibit)
{
    draw_list(scene, scene_pane(scene, box, "Examples"), exhibit, false);
    Pen legend = legend_of(scene, box);
    if (exhibit->moment.state->n_subset)
        legend_subset(&legend);
}

void lists_draw_subset(Scene *scene, Box box, const Exhibit *exhibit)
{
    draw_list(scene, scene_pane(scene, box, "Subset"), exhibit, true);
}

static void write_bar(Pen *pen, Style style, const char *piece, int length)
{
    for (int k = 0; k < length; k++)
        pen_write(pen, style, "%s", piece);
}

static void draw_ranking(Scene *scene, Box inside, const Exhibit *exhibit, bool counts)
{
    const RepselState *state = exhibit->moment.state;
    int examples[MOST_RANKED];
    int count = repsel_state_surprising(state, examples, MIN(inside.height, MOST_RANKED));
    int width = name_width(state->task, examples, count);
    Pen pen = pen_in(scene, box_inset(inside, 1, 0));
    for (int k = 0; k < count; k++, pen_next_line(&pen)) {
        double probability = repsel_state_probability(state, examples[k]);
        Phrase figure = counts ? phrase_number(probability * state->last->programs)
                               : phrase_percent(probability);
        Style style = examples[k] == exhibit->pointer ? STYLE_FOCUS : STYLE_PLAIN;
        write_example(&pen, style, state->task, examples[k], width);
        pen_write(&pen, STYLE_NUMBER, "%*s ", FIGURE_COLUMNS, figure.text);
        write_bar(&pen, STYLE_ACCENT, "━", (int)lround(probability * pen_room(&pen)));
    }
}

void lists_draw_counts(Scene *scene, Box box, const Exhibit *exhibit)
{
    g_autofree char *title = g_strdup_printf(
        "Left by each, out of %s", phrase_number(exhibit->moment.state->last->programs).text);
    draw_ranking(scene, scene_pane(scene, box, title), exhibit, true);
}

void lists_draw_probabilities(Scene *scene, Box box, const Exhibit *exhibit)
{
    draw_ranking(scene, scene_pane(scene, box, "Probability of each"), exhibit, false);
}

static void write_method(Pen *pen, const Moment *moment, double longest)
{
    const RepselEvent *end = moment->state->last;
    double total = exhibit_seconds(moment->state);
    pen_write(pen, STYLE_STRONG, "%-10s", moment->name);
    pen_write(pen, STYLE_NUMBER, "%8d%8d%10s  ", moment->state->n_subset,
              moment->state->n_candidates,
              end->status == REPSEL_SOLVED ? phrase_seconds(total).text : "unsolved");
    double scale = pen_room(pen) / longest;
    int selecting = (int)lround(end->seconds.select * scale);
    write_bar(pen, STYLE_FOCUS, "=", selecting);
    write_bar(pen, STYLE_ACCENT, "━", (int)lround(total * scale) - selecting);
}

void lists_draw_methods(Scene *scene, Box box, const Exhibit *exhibit)
{
    const GArray *runs = exhibit->compared;
    double longest = 1e-9;
    for (guint k = 0; k < runs->len; k++)
        longest = MAX(longest, exhibit_seconds(g_array_index(runs, Moment, k).state));
    Pen pen = pen_in(scene, box_inset(scene_pane(scene, box, "Measured just now"), 1, 0));
    int spacing = pen.box.height > 2 * (int)runs->len ? 2 : 1;
    pen_write(&pen, STYLE_FAINT, "%-10s%8s%8s%10s", "method", "examples", "solves", "time");
    for (guint k = 0; k < runs->len; k++) {
        pen.column = 0;
        pen.row += spacing;
        write_method(&pen, &g_array_index(runs, Moment, k), longest);
    }
    Pen legend = legend_of(scene, box);
    legend_entry(&legend, STYLE_FOCUS, '=', "choosing");
    legend_entry(&legend, STYLE_ACCENT, U'━', "solving and checking");
}
