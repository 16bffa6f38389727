#include "exhibit.h"

#include <math.h>

#include "algorithm.h"
#include "lists.h"
#include "text.h"
#include "timeline.h"

int exhibit_subject(const RepselState *state, int pointer)
{
    int example = pointer >= 0 ? pointer : view_focus(state);
    if (example < 0 && view_program(state))
        return view_counterexample(state);
    if (example < 0)
        repsel_state_surprising(state, &example, 1);
    return example;
}

double exhibit_seconds(const RepselState *state)
{
    return state->last->seconds.total - state->last->seconds.prove;
}

static void draw_layer(Scene *scene, Box box, const Exhibit *exhibit)
{
    Scroll scroll = {};
    scroll_point(&scroll, exhibit->pointer);
    view_draw_layer(scene, box, exhibit->kind->layer, NULL, &scroll, exhibit->moment.state);
}

static void draw_neighbours(Scene *scene, Box box, const Exhibit *exhibit)
{
    const RepselState *state = exhibit->moment.state;
    Box inside = box_inset(scene_pane(scene, box, "What the network sees"), 1, 0);
    int example = exhibit_subject(state, exhibit->pointer);
    if (example < 0 || box_is_empty(inside))
        return;
    inside = box_inset(inside, MAX(inside.width - 2 * inside.height, 0) / 2, 0);
    int n_known = state->position[example] >= 0 ? state->position[example] : state->n_subset;
    view_of(state->task)->neighbours(scene, inside, state, example, n_known);
}

static void draw_chart(Scene *scene, Box box, const Exhibit *exhibit)
{
    const Moment *moment = &exhibit->moment;
    const RepselEvent *event = moment->state->last;
    bool counting = !isnan(event->programs);
    Box inside = box_inset(
        scene_pane(scene, box, counting ? "Survivors, log scale" : "Least probability"), 1, 0);
    if (box_is_empty(inside))
        return;
    timeline_draw_chart(scene, inside, moment->log, moment->state->n_events - 1);
    Pen legend = pen_in(scene, (Box){box.x + 1, box.y + box.height - 1, box.width - 2, 1});
    pen_write(&legend, STYLE_PLAIN, " %d chosen: ", moment->state->n_subset);
    pen_write(&legend, STYLE_NUMBER, "%s ",
              counting ? phrase_number(event->programs).text : phrase_percent(event->least).text);
}

const ExhibitKind exhibit_kinds[] = {
    {"target", draw_layer, LAYER_TARGET, 24, false},
    {"prediction", draw_layer, LAYER_PREDICTION, 24, false},
    {"surprise", draw_layer, LAYER_SURPRISE, 24, false},
    {"optimum", draw_layer, LAYER_REFERENCE, 24, false},
    {"holes", draw_layer, LAYER_HOLES, 24, false},
    {"committee", draw_layer, LAYER_COMMITTEE, 70, false},
    {"candidate", draw_layer, LAYER_CANDIDATE, 24, false},
    {"program", draw_layer, LAYER_PROGRAM, 36, false},
    {"neighbours", draw_neighbours, LAYERS, 26, false},
    {"chart", draw_chart, LAYERS, 24, false},
    {"algorithm", algorithm_draw, LAYERS, ALGORITHM_WIDTH, true},
    {"examples", lists_draw_examples, LAYERS, 24, false},
    {"subset", lists_draw_subset, LAYERS, 24, false},
    {"counts", lists_draw_counts, LAYERS, 36, false},
    {"probabilities", lists_draw_probabilities, LAYERS, 36, false},
    {"methods", lists_draw_methods, LAYERS, 70, false},
    {},
};

const ExhibitKind *exhibit_kind_named(const char *name, bool of_problem)
{
    for (const ExhibitKind *kind = of_problem ? problem_exhibit_kinds : exhibit_kinds; kind->name;
         kind++)
        if (g_str_equal(kind->name, name))
            return kind;
    return NULL;
}

const char *exhibit_lack(const Exhibit *exhibit)
{
    const ExhibitKind *kind = exhibit->kind;
    const RepselState *state = exhibit->moment.state;
    if (kind->layer < LAYERS ? !view_has(state->task, kind->layer)
                             : kind->draw == draw_neighbours && !view_of(state->task)->neighbours)
        return "this kind of input has none";
    if (kind->draw == lists_draw_counts && isnan(state->last->programs))
        return "it needs --method count";
    if (kind->draw == lists_draw_methods && exhibit->compared->len == 0)
        return "it needs a 'compare:' line";
    bool predicts = kind->layer == LAYER_PREDICTION || kind->layer == LAYER_SURPRISE ||
                    kind->draw == lists_draw_probabilities || kind->draw == draw_chart ||
                    kind->draw == draw_neighbours;
    return predicts && !state->p_true ? "it needs --method nn or count" : NULL;
}

void exhibit_draw(Scene *scene, Box box, const Exhibit *exhibit)
{
    exhibit->kind->draw(scene, box, exhibit);
    if (!exhibit->label)
        return;
    Pen pen = pen_in(scene, (Box){box.x + 1, box.y - 1, box.width - 2, 1});
    pen_write(&pen, STYLE_ACCENT, " %s", exhibit->label);
}
