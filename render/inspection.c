#include "inspection.h"

#include <math.h>

#include "belief.h"
#include "biography.h"
#include "text.h"
#include "view.h"

enum { TEXT_ROWS = 5, AXIS_COLUMNS = 5, TALLEST_CHART = 8, WIDEST_COLUMN = 40 };

static bool is_counted(const RepselState *state)
{
    return !isnan(state->last->programs);
}

/* From 1, in the order of repsel_state_surprising. */
static int rank_of(const RepselState *state, int example)
{
    float own = repsel_state_probability(state, example);
    int rank = 1;
    for (int e = 0; e < state->task->n_examples; e++) {
        float other = repsel_state_probability(state, e);
        rank += (other < own || (other == own && e < example)) && state->position[e] < 0 &&
                !state->withheld[e];
    }
    return rank;
}

/* A row's output goes without saying, and its cells do not. */
static void draw_fact(Pen *pen, const RepselTask *task, int example)
{
    const Tabular *tabular = view_of(task)->tabular;
    if (!tabular) {
        pen_write(pen, STYLE_PLAIN, "It is ");
        pen_write(pen, STYLE_STRONG, "%s",
                  repsel_task_terms(task)->outputs[task->outputs[example]]);
        pen_write(pen, STYLE_PLAIN, ".");
        return;
    }
    g_autofree char *cells = tabular->row_in_words(task, example, true);
    Pen part =
        pen_in(pen->scene, (Box){pen->box.x, pen->box.y, pen->box.width, pen->box.height / 3});
    pen_wrap(&part, STYLE_STRONG, cells);
    pen->row = part.row;
}

static void draw_belief(Pen *pen, const RepselState *state, int example)
{
    int position = state->position[example];
    float probability = position < 0 ? repsel_state_probability(state, example)
                                     : state->subset[position].probability;
    draw_fact(pen, state->task, example);
    if (!isnan(probability) && !view_of(state->task)->tabular) {
        pen_wrap(pen, STYLE_PLAIN, position < 0 ? "Probability of that:" : "Probability before:");
        pen_wrap(pen, STYLE_NUMBER, phrase_percent(probability).text);
    }
    pen_next_line(pen);
    if (isnan(probability) || position >= 0 || state->withheld[example])
        return;
    g_autofree char *rank =
        g_strdup_printf("Rank %d by surprise, of %d left.", rank_of(state, example),
                        state->task->n_examples - state->n_subset - state->n_withheld);
    pen_wrap(pen, STYLE_PLAIN, rank);
    pen_next_line(pen);
}

static void draw_verdict(Pen *pen, const RepselState *state, int example)
{
    const RepselEvent *program = view_program(state);
    for (int k = 0; program && k < program->n_wrong; k++)
        if (program->wrong[k] == example)
            pen_wrap(pen, STYLE_TROUBLE,
                     state->witness ? "The witness gets it wrong."
                                    : "The candidate gets it wrong.");
}

/* Returns the room under the heading. */
static Box draw_heading(Scene *scene, Box box, const char *heading)
{
    Pen pen = pen_in(scene, box);
    pen_write(&pen, STYLE_STRONG, "%s", heading);
    return (Box){box.x, box.y + 1, box.width, box.height - 1};
}

/* A column that several steps share shows the last of them. */
static void draw_chart(Scene *scene, Box box, const float *by_step, int n_steps, double threshold)
{
    box = draw_heading(scene, box, "Its probability");
    Box plot = {box.x + AXIS_COLUMNS, box.y, box.width - AXIS_COLUMNS,
                MIN(box.height - 1, TALLEST_CHART)};
    if (box_is_empty(plot))
        return;
    for (int x = 0; x < plot.width; x++) {
        float probability = by_step[divide_up((x + 1) * n_steps, plot.width) - 1];
        if (!isnan(probability))
            scene_bar(scene, (Box){plot.x + x, plot.y, 1, plot.height},
                      probability >= threshold ? STYLE_SUCCESS : STYLE_ACCENT, probability);
    }
    Pen pen = pen_in(scene, box);
    pen_write(&pen, STYLE_FAINT, "100%%");
    pen = pen_in(scene, (Box){box.x, plot.y + plot.height - 1, box.width, 2});
    pen_write(&pen, STYLE_FAINT, "  0%%");
    pen_next_line(&pen);
    pen_write(&pen, STYLE_FAINT, "%-*s0", AXIS_COLUMNS, "step");
    g_autofree char *last = g_strdup_printf("%d", n_steps - 1);
    pen_write_right(&pen, STYLE_FAINT, last);
}

/* A probability is a float, which pins a count down only while that is small. */
static void draw_agreement(Scene *scene, Box box, const RepselState *state, int example)
{
    constexpr double most_exact = 1e5;
    double programs = state->last->programs;
    float share = state->position[example] < 0 ? repsel_state_probability(state, example) : 1;
    g_autofree char *text =
        g_strdup_printf("%s%s of the %s %ss that fit the subset agree with it.",
                        programs > most_exact && share < 1 ? "About " : "",
                        share < 1 ? phrase_number(round(share * programs)).text : "All",
                        phrase_number(programs).text, repsel_task_terms(state->task)->program);
    Pen pen = pen_in(scene, draw_heading(scene, box, "The count"));
    pen_wrap(&pen, STYLE_PLAIN, text);
}

static void draw_votes(Scene *scene, Box box, const RepselState *state, int example)
{
    if (!state->committee)
        return;
    g_autofree char *votes = belief_votes(state->task, repsel_state_probability(state, example),
                                          state->committee->n_members);
    g_autofree char *text = g_strdup_printf("Now %s.", votes);
    Pen pen = pen_in(scene, draw_heading(scene, box, "The vote"));
    pen_wrap(&pen, STYLE_PLAIN, text);
}

static void draw_neighbours(Scene *scene, Box box, const RepselState *state, int example)
{
    const View *view = view_of(state->task);
    int position = state->position[example];
    box = draw_heading(scene, box, position < 0 ? "The network sees" : "The network saw");
    box.height = MIN(box.height, view->neighbours_height(state, box.width));
    if (box.height >= 2)
        view->neighbours(scene, box, state, example, position < 0 ? state->n_subset : position);
}

static void draw_evidence(Scene *scene, Box box, const RepselState *state, const GPtrArray *log,
                          int example)
{
    enum { GAP = 2, CHART_ROWS = TALLEST_CHART + 3, VOTE_ROWS = 3 };
    Box first = box, second = box;
    if (view_of(state->task)->tabular) { /* its panel is too narrow for two columns */
        second.height = MIN(box.height, VOTE_ROWS);
        first.y += VOTE_ROWS;
        first.height -= VOTE_ROWS;
    } else if (box.height >= 2 * CHART_ROWS) {
        second.y += CHART_ROWS;
        second.height -= CHART_ROWS;
        second.width = MIN(second.width, WIDEST_COLUMN);
    } else {
        first.width = second.width = MIN((box.width - GAP) / 2, WIDEST_COLUMN);
        second.x += first.width + GAP;
    }
    if (!state->p_true || box_is_empty(first))
        return;
    int n_steps = 0;
    g_autofree float *by_step = biography_probabilities(state, log, example, &n_steps);
    draw_chart(scene, first, by_step, n_steps, state->last->plan.threshold);
    if (belief_is_committees(state))
        draw_votes(scene, second, state, example);
    else if (is_counted(state))
        draw_agreement(scene, second, state, example);
    else if (belief_is_networks(state))
        draw_neighbours(scene, second, state, example);
}

void inspection_draw(Scene *scene, Box box, const RepselState *state, const GPtrArray *log,
                     int example)
{
    g_autofree char *name = repsel_task_describe(state->task, example);
    g_autofree char *title = g_strdup_printf(view_of(state->task)->tabular ? "%s on %s" : "%s %s",
                                             repsel_task_terms(state->task)->example, name);
    title[0] = g_ascii_toupper(title[0]);
    Box inside = box_inset(scene_pane(scene, box, title), 1, 0);
    Pen pen = pen_in(scene, inside);
    draw_belief(&pen, state, example);
    g_autofree char *story = biography_tell(state, log, example);
    pen_wrap(&pen, state->position[example] < 0 ? STYLE_PLAIN : STYLE_CHOSEN, story);
    draw_verdict(&pen, state, example);

    /* The evidence keeps its place as the pointer moves, unless the text needs the room. */
    int rows = MAX(TEXT_ROWS, pen.row + 1);
    draw_evidence(scene, (Box){inside.x, inside.y + rows, inside.width, inside.height - rows},
                  state, log, example);
    Pen buttons = pen_in(scene, (Box){inside.x, box.y + box.height - 1, inside.width, 1});
    pen_button(&buttons, ' ', " Space", state->position[example] < 0 ? "pick it " : "take it out ");
    if (pen_room(&buttons) >= text_width("   Esc close "))
        pen_button(&buttons, '\033', " Esc", "close ");
}
