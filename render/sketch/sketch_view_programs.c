#include "sketch_view_programs.h"

#include "grid.h"
#include "legend.h"
#include "literal.h"
#include "sketch_view_rows.h"
#include "spread.h"

enum { MARGIN = 11, FEWEST_FAILURE_ROWS = 5 };

/* ---- The committee ---- */

static void add_member(Grid *grid, const RepselSketch *sketch, const RepselMember *member)
{
    g_autoptr(cJSON) program = cJSON_Parse(member->program_json);
    g_auto(GStrv) values = g_new0(char *, sketch->n_holes + 1);
    for (int h = 0; h < sketch->n_holes; h++)
        values[h] = literal_text(literal_in(program, sketch->holes[h].name));
    grid_add_row(grid, (const char *const *)values);
}

static Grid *committee_grid(const RepselState *state)
{
    g_autoptr(GArray) spreads = spreads_of(state);
    Grid *grid = grid_new();
    for (guint h = 0; h < spreads->len; h++) {
        const Spread *spread = &g_array_index(spreads, Spread, h);
        grid_add_column(grid, spread->name,
                        spread->standing == HOLE_AGREED ? STYLE_CHOSEN : STYLE_PLAIN);
    }
    for (int m = 0; m < state->committee->n_members; m++)
        add_member(grid, state->task->data, &state->committee->committee[m]);
    return grid;
}

void programs_draw_committee(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                             const RepselState *state)
{
    const RepselEvent *event = state->committee;
    g_autoptr(Grid) grid = committee_grid(state);
    Box body = {box.x, box.y + 1, box.width, MAX(box.height - 1, 0)};
    int first = scroll_rows(scene, body, scroll, 0, event->n_members);
    grid_scroll(grid, scroll, box.width - MARGIN - 1);
    scroll_want(scroll, box, MARGIN + grid_width(grid) + 1, 1 + event->n_members);
    scroll_omit(scroll, body.height, event->n_members, "member");

    Pen pen = pen_in(scene, (Box){box.x, box.y, box.width - 1, box.height});
    pen_write(&pen, STYLE_FAINT, "%*s ", MARGIN - 1, "fails");
    grid_write_header(&pen, grid);
    for (int m = first; m < MIN(event->n_members, first + body.height); m++) {
        const RepselMember *member = &event->committee[m];
        bool is_new = member->is_new && event == state->last;
        pen_next_line(&pen);
        pen_write(&pen, is_new ? STYLE_FOCUS : STYLE_FAINT, "%c%2d", is_new ? '+' : ' ', m + 1);
        pen_write(&pen, member->n_wrong ? STYLE_TROUBLE : STYLE_SUCCESS, "%*d ", MARGIN - 4,
                  member->n_wrong);
        grid_write_row(&pen, grid, m, STYLE_PLAIN);
    }
    legend_entry(legend, STYLE_FOCUS, '+', "new member");
    legend_entry(legend, STYLE_CHOSEN, U'█', "all agree");
}

/* ---- One program ---- */

/* Where a witness departs from the candidate, it says from what. */
static void write_value(Pen *pen, const char *hole, const cJSON *program, const cJSON *candidate)
{
    const char *own = literal_in(program, hole),
               *usual = candidate ? literal_in(candidate, hole) : own;
    g_autofree char *value = literal_text(own);
    g_autofree char *other = literal_text(usual);
    bool departs = !g_str_equal(own, usual);
    pen_write(pen, STYLE_PLAIN, "%s", hole);
    pen_write(pen, STYLE_FAINT, " = ");
    pen_write(pen, departs ? STYLE_TROUBLE : STYLE_NUMBER, "%s", value);
    if (departs)
        pen_write(pen, STYLE_FAINT, ", not %s", other);
}

/* Returns the lines that it takes. If not all fit, the last says how many are left out. */
static int write_values(Pen *pen, const RepselState *state)
{
    const RepselSketch *sketch = state->task->data;
    g_autoptr(cJSON) program = cJSON_Parse(view_program(state)->program_json);
    g_autoptr(cJSON) candidate =
        state->candidate ? cJSON_Parse(state->candidate->program_json) : NULL;
    int shown = sketch->n_holes <= pen->box.height ? sketch->n_holes : pen->box.height - 1;
    for (int h = 0; h < shown; h++, pen_next_line(pen))
        write_value(pen, sketch->holes[h].name, program, candidate);
    if (shown < sketch->n_holes)
        pen_write(pen, STYLE_FAINT, "and %s",
                  phrase_count(sketch->n_holes - shown, "more hole").text);
    return MIN(sketch->n_holes, pen->box.height);
}

void programs_draw_candidate(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                             const RepselState *state)
{
    const RepselSketch *sketch = state->task->data;
    int n_wrong = view_program(state)->n_wrong;
    int kept = MIN(n_wrong ? n_wrong + 2 : 0, FEWEST_FAILURE_ROWS);
    scroll_want(scroll, box, 0, sketch->n_holes + kept);
    Pen pen = pen_in(scene, (Box){box.x + 1, box.y, box.width - 1, MAX(box.height - kept, 0)});
    int taken = write_values(&pen, state) + 1;
    if (n_wrong == 0 || taken >= box.height)
        return;
    rows_draw_failures(scene, (Box){box.x, box.y + taken, box.width, box.height - taken}, scroll,
                       state);
    legend_entry(legend, STYLE_TROUBLE, U'×', "fails the row");
    legend_entry(legend, STYLE_FOCUS, '@', "new");
}
