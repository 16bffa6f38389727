#include "frame.h"

#include <math.h>
#include <string.h>

#include "narration.h"
#include "sidebar.h"
#include "text.h"
#include "timeline.h"

Layout frame_layout(const RepselTask *task, int width, int height)
{
    return view_of(task)->tabular ? layout_for_tables(width, height) : layout_for(width, height);
}

Layout frame_with_panel(const RepselTask *task, Layout layout)
{
    return view_of(task)->tabular ? layout_with_panel_for_tables(layout)
                                  : layout_with_panel(layout);
}

bool frame_offers(const Layout *layout, const RepselTask *task, Layer layer)
{
    if (!view_has(task, layer) || (layer == LAYER_COMMITTEE && !box_is_empty(layout->extra)))
        return false;
    return layer != LAYER_TARGET || box_is_empty(layout->target);
}

/* The holes tell of a solution too, and say more than its code does. */
static Layer natural_beside_table(const Layout *layout, const RepselState *state)
{
    const RepselEvent *program = view_program(state);
    if (box_is_empty(layout->target))
        return state->last->status == REPSEL_SOLVED ? LAYER_HOLES : LAYER_TARGET;
    return program && program->n_wrong ? LAYER_CANDIDATE : LAYER_HOLES;
}

Layer frame_natural_layer(const Layout *layout, const RepselState *state)
{
    if (view_of(state->task)->tabular)
        return natural_beside_table(layout, state);
    if (state->witness)
        return LAYER_CANDIDATE;
    if (state->last->status == REPSEL_SOLVED && box_is_empty(layout->program))
        return LAYER_PROGRAM;
    if (state->last->representative == REPSEL_YES && view_of(state->task)->layers[LAYER_REFERENCE])
        return LAYER_REFERENCE;
    if (state->candidate)
        return LAYER_CANDIDATE;
    return box_is_empty(layout->target) ? LAYER_TARGET : LAYER_PREDICTION;
}

static void draw_phases(Pen *pen, Phase current)
{
    /* There is room for three, and proof comes only when asked for. */
    Phase first = current == PHASE_PROVE ? PHASE_SOLVE : PHASE_SELECT;
    for (Phase phase = first; phase < first + 3; phase++) {
        if (phase > first)
            pen_write(pen, STYLE_FAINT, "›");
        pen_write(pen, phase == current ? STYLE_CURRENT : STYLE_FAINT, " %s ", phase_name(phase));
    }
}

/* Built from the right, since the step and the status matter most. */
static void draw_header(Scene *scene, Box box, const Frame *frame)
{
    enum {
        PHASES_COLUMNS = 24,
        STATUS_COLUMNS = 25,
    };
    const RepselEvent *event = frame->state->last;
    bool ended = event->kind == REPSEL_FINISHED;
    const char *status = ended ? repsel_status_name(event->status) : frame->activity;
    g_autofree char *step =
        g_strdup_printf("step %d/%u  ", frame->state->n_events - 1, frame->log->len - 1);
    Pen pen = pen_in(scene, box);
    if (text_width(step) + text_width(status) <= box.width) {
        pen.column = box.width - text_width(step) - text_width(status);
        pen_write(&pen, STYLE_PLAIN, "%s", step);
    }
    Style verdict = event->status == REPSEL_SOLVED ? STYLE_SUCCESS : STYLE_TROUBLE;
    pen_write(&pen, ended ? verdict : STYLE_STRONG, "%s", status);

    g_autofree char *name = g_path_get_basename(frame->state->task->path);
    g_autofree char *plan = g_strdup_printf("  %s · %s", event->plan.method, event->plan.space);
    box.width -= MAX(STATUS_COLUMNS, text_width(step) + text_width(status));
    pen = pen_in(scene, box);
    if (frame->branch) {
        pen_write(&pen, STYLE_CURRENT, " %s ", frame->branch);
        pen_spot(&pen, 0, SPOT_KEY, 'o');
        box.x += pen.column + 1;
        box.width -= pen.column + 1;
    }
    if (box.width > PHASES_COLUMNS + (int)strlen(name) + text_width(plan)) {
        box.width -= PHASES_COLUMNS;
        pen = pen_in(scene, (Box){box.x + box.width, box.y, PHASES_COLUMNS, 1});
        draw_phases(&pen, phase_of(event));
    }
    pen = pen_in(scene, (Box){box.x, box.y, box.width - 1, box.height});
    pen_write(&pen, STYLE_STRONG, "%s", name);
    if (text_width(plan) <= pen_room(&pen))
        pen_write(&pen, STYLE_FAINT, "%s", plan);
}

static void draw_layer(Scene *scene, Box box, Layer layer, const char *hint, const Frame *frame)
{
    Scroll *scroll = view_scroll(frame->state->task, frame->scrolls, layer);
    view_draw_layer(scene, box, layer, hint, scroll, frame->state);
}

static void draw_panes(Scene *scene, const Layout *layout, const Frame *frame)
{
    const RepselState *state = frame->state;
    if (!box_is_empty(layout->target))
        draw_layer(scene, layout->target, LAYER_TARGET, NULL, frame);
    if (!box_is_empty(layout->program))
        draw_layer(scene, layout->program, LAYER_PROGRAM, NULL, frame);

    Box main = layout->main;
    Box beside = box_is_empty(layout->extra) ? layout->sidebar : layout->extra;
    /* Code needs more width than the smallest map has. */
    bool widened = frame->layer == LAYER_PROGRAM && main.width < 44 && !box_is_empty(beside);
    if (widened)
        main.width = beside.x + beside.width - main.x;
    if (!box_is_empty(main))
        draw_layer(scene, main, frame->layer, " Tab ", frame);
    if (!box_is_empty(layout->extra) && !widened)
        draw_layer(scene, layout->extra,
                   frame->layer == LAYER_SURPRISE ? LAYER_PREDICTION : LAYER_SURPRISE, NULL, frame);
    if (!box_is_empty(layout->sidebar) && !(widened && box_is_empty(layout->extra)))
        sidebar_draw(scene, layout->sidebar, state);
}

/* A committee that has no pane of its own needs the table's width too. */
static void draw_tables(Scene *scene, const Layout *layout, const Frame *frame)
{
    Box main = layout->main;
    if (frame->layer == LAYER_COMMITTEE)
        main = (Box){0, main.y, main.x + main.width, main.height};
    else if (!box_is_empty(layout->target))
        draw_layer(scene, layout->target, LAYER_TARGET, NULL, frame);
    if (!box_is_empty(main))
        draw_layer(scene, main, frame->layer, " Tab ", frame);
    if (!box_is_empty(layout->extra))
        draw_layer(scene, layout->extra, LAYER_COMMITTEE, NULL, frame);
}

static void draw_chart(Scene *scene, Box box, const Frame *frame)
{
    const RepselEvent *event = frame->state->last;
    bool counting = !isnan(event->programs);
    const char *label = counting ? "survivors (log)" : "least probability";
    g_autofree char *title =
        counting ? g_strdup("Surviving programs, on a log scale")
                 : g_strdup_printf("Least probability, 0 to 100%% (confident from %s)",
                                   phrase_percent(event->plan.threshold).text);
    Box inside = box.height > 1 ? scene_pane(scene, box, title) : box_inset(box, 1, 0);
    int cursor = frame->state->n_events - 1;
    timeline_draw_chart(scene, inside, frame->log, cursor);
    if (box.height > 1)
        return;
    /* One row has no room for a title but on the side that the cursor is far from. */
    Pen pen = pen_in(scene, inside);
    if (counting || 2 * cursor < (int)frame->log->len)
        pen_write_right(&pen, STYLE_FAINT, label);
    else
        pen_write(&pen, STYLE_FAINT, "%s ", label);
}

static void draw_alone(Scene *scene, const Layout *layout, const Frame *frame)
{
    (view_of(frame->state->task)->tabular ? draw_tables : draw_panes)(scene, layout, frame);
    g_autofree char *sentence = narrate(frame->state);
    Pen pen = pen_in(scene, layout->narration);
    pen_wrap(&pen, STYLE_PLAIN, sentence);
    if (!box_is_empty(layout->chart))
        draw_chart(scene, layout->chart, frame);
}

void frame_draw(Scene *scene, const Layout *layout, const Frame *frame)
{
    draw_header(scene, layout->header, frame);
    if (frame->rival.state) {
        const char *label = frame->branch ? frame->branch : frame->state->last->plan.method;
        const Side sides[] = {{label, frame->state}, frame->rival};
        /* Two sentences need the timeline's row, unless the chart has more than one to give. */
        bool timeline = layout->chart.height > 1;
        Box body = {0, layout->main.y, scene->width, layout->footer.y - timeline - layout->main.y};
        duel_draw(scene, body, sides, frame->layer, frame->scrolls);
        if (!timeline)
            return;
    } else {
        draw_alone(scene, layout, frame);
    }
    if (!box_is_empty(layout->timeline))
        timeline_draw(scene, layout->timeline, frame->log, frame->state->n_events - 1);
}
