#include "timeline.h"

#include <math.h>

enum { COLUMNS_PER_SOLVE_STEP = 2 };

static const struct {
    Phase phase;
    Style style;
    const char *mark;
} kinds[] = {
    [REPSEL_STARTED] = {PHASE_SELECT, STYLE_PLAIN, NULL},
    [REPSEL_CONVENED] = {PHASE_SELECT, STYLE_PLAIN, NULL},
    [REPSEL_PICKED] = {PHASE_SELECT, STYLE_PLAIN, NULL},
    [REPSEL_CANDIDATE] = {PHASE_SOLVE, STYLE_STRONG, "S"},
    [REPSEL_COUNTEREXAMPLE] = {PHASE_CHECK, STYLE_TROUBLE, "x"},
    [REPSEL_STALLED] = {PHASE_SOLVE, STYLE_TROUBLE, "!"},
    [REPSEL_WITNESS] = {PHASE_PROVE, STYLE_KEYWORD, "w"},
    [REPSEL_PROVED] = {PHASE_PROVE, STYLE_SUCCESS, "P"},
    [REPSEL_DROPPED] = {PHASE_PROVE, STYLE_PLAIN, "d"},
    [REPSEL_EDITED] = {PHASE_SELECT, STYLE_FOCUS, "*"},
    [REPSEL_FINISHED] = {PHASE_END, STYLE_STRONG, "|"},
};

Phase phase_of(const RepselEvent *event)
{
    return kinds[event->kind].phase;
}

const char *phase_name(Phase phase)
{
    static const char *const names[] = {[PHASE_SELECT] = "select",
                                        [PHASE_SOLVE] = "solve",
                                        [PHASE_CHECK] = "check",
                                        [PHASE_PROVE] = "prove",
                                        [PHASE_END] = "end"};
    return names[phase];
}

/* There are many picks and few solves, so each part of the run has a scale of its own. */
typedef struct {
    int last_pick, last_step;
    int split, last_column; /* the columns of those two steps */
} Axis;

static Axis axis_for(const GPtrArray *log, int width)
{
    Axis axis = {.last_step = (int)log->len - 1, .last_column = width - 1};
    while (axis.last_pick < axis.last_step &&
           phase_of(log->pdata[axis.last_pick + 1]) == PHASE_SELECT)
        axis.last_pick++;
    int later = axis.last_step - axis.last_pick;
    int in_proportion = (int)((gint64)axis.last_column * later / MAX(axis.last_step, 1));
    axis.split =
        axis.last_column - MAX(in_proportion, MIN(COLUMNS_PER_SOLVE_STEP * later, width / 2));
    return axis;
}

static int column_of(const Axis *axis, int step)
{
    if (step <= axis->last_pick)
        return (int)((gint64)step * axis->split / MAX(axis->last_pick, 1));
    return axis->split +
           (int)((gint64)(step - axis->last_pick) * (axis->last_column - axis->split) /
                 MAX(axis->last_step - axis->last_pick, 1));
}

static void put(Scene *scene, Box box, int column, Style style, const char *glyph)
{
    Pen pen = pen_in(scene, box);
    pen.column = column;
    pen_write(&pen, style, "%s", glyph);
}

/* A column that several steps share stands for the last of them, and one between two steps for the
 * nearer. */
static void add_spots(Scene *scene, Box box, const Axis *axis)
{
    for (int step = 0, from = 0; step <= axis->last_step; step++) {
        int here = column_of(axis, step);
        int next = step < axis->last_step ? column_of(axis, step + 1) : 2 * box.width - here - 1;
        if (next == here)
            continue;
        int to = (here + next + 1) / 2;
        scene_spot(scene, (Box){box.x + from, box.y, to - from, box.height}, SPOT_STEP,
                   here ? step : 0);
        from = to;
    }
}

void timeline_draw(Scene *scene, Box box, const GPtrArray *log, int cursor)
{
    Axis axis = axis_for(log, box.width);
    int here = column_of(&axis, cursor);
    for (int x = 0; x < box.width; x++)
        put(scene, box, x, x < here ? STYLE_ACCENT : STYLE_FAINT, x < here ? "━" : "─");
    for (int step = 0; step <= axis.last_step; step++) {
        RepselEventKind kind = ((const RepselEvent *)log->pdata[step])->kind;
        if (kinds[kind].mark)
            put(scene, box, column_of(&axis, step), kinds[kind].style, kinds[kind].mark);
    }
    put(scene, box, here, STYLE_ACCENT, "●");
    add_spots(scene, box, &axis);
}

/* NAN unless the programs are counted at the cursor. */
static double most_programs(const GPtrArray *log, int cursor)
{
    double most = ((const RepselEvent *)log->pdata[cursor])->programs;
    for (int step = 0; step < cursor && !isnan(most); step++)
        most = fmax(most, ((const RepselEvent *)log->pdata[step])->programs);
    return most;
}

static double height_of(const RepselEvent *event, double most_programs)
{
    return isnan(most_programs) ? event->least : log1p(event->programs) / log1p(most_programs);
}

/* A column that several steps share shows the last of them that has happened. */
void timeline_draw_chart(Scene *scene, Box box, const GPtrArray *log, int cursor)
{
    Axis axis = axis_for(log, box.width);
    double most = most_programs(log, cursor);
    for (int step = 0; step <= cursor; step++) {
        const RepselEvent *event = log->pdata[step];
        int from = column_of(&axis, step),
            to = step < cursor ? column_of(&axis, step + 1) : from + 1;
        if (to > from && !isnan(height_of(event, most)))
            scene_bar(scene, (Box){box.x + from, box.y, to - from, box.height},
                      event->least >= event->plan.threshold ? STYLE_SUCCESS : STYLE_ACCENT,
                      height_of(event, most));
    }
    add_spots(scene, box, &axis);
}
