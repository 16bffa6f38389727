#include "ordering_view_matrix.h"

#include "legend.h"
#include "ordering_view_items.h"
#include "text.h"

enum { NARROW_CELL = 2, WIDE_CELL = 4 }; /* a mark, then tenths or a percentage */
enum { FEW_ITEMS = 12 };                 /* a figure has room for percentages */
enum { SHORTEST_NAME = 4, AMPLE_NAME = 10 };
enum { MOST_NAMED = 20, LONGEST_NAME = 20, LARGEST_MAP = 400 }; /* in a figure */

/* The part of the matrix that is in sight. */
typedef struct {
    const Lineup *lineup;
    Box whole, cells; /* with the names, and without */
    int cell_width;
    int first_row, n_rows, first_column, n_columns;
    int focus_row, focus_column; /* places, or -1 */
} Grid;

/* The rows or columns for names. They give way if that lets the whole matrix fit. */
static int room_for_names(int wanted, int room, int for_cells)
{
    int spare = room - for_cells;
    return MIN(wanted, spare >= MIN(wanted, SHORTEST_NAME) ? spare : room / 3);
}

static Grid grid_in(Scene *scene, Box box, Scroll *scroll, const Lineup *lineup, int focus)
{
    Grid grid = {.lineup = lineup, .focus_row = -1, .focus_column = -1};
    if (focus >= 0) {
        grid.focus_row = lineup->place_of[lineup->ordering->relations[focus].left];
        grid.focus_column = lineup->place_of[lineup->ordering->relations[focus].right];
    }
    int count = lineup->ordering->n_items, longest = lineup->longest_name;
    int width = box.width - 2; /* less a line after the names, and a column to say "more" */
    bool roomy = count * WIDE_CELL + MIN(longest, AMPLE_NAME) <= width;
    grid.cell_width = roomy ? WIDE_CELL : NARROW_CELL;
    int margin = room_for_names(longest, width, count * grid.cell_width);
    int tallest = scene->vector ? divide_up(longest, 2) : longest;
    int header = room_for_names(MIN(tallest, AMPLE_NAME), box.height, count);
    grid.n_columns = CLAMP((width - margin) / grid.cell_width, 0, count);
    grid.n_rows = MIN(box.height - header, count);
    grid.first_column = scroll_first(&scroll->x, grid.focus_column, count, grid.n_columns);
    Box rows = {box.x, box.y + header, box.width, box.height - header};
    grid.first_row = scroll_rows(scene, rows, scroll, grid.focus_row, count);
    Box used = {.width = margin + 2 + grid.n_columns * grid.cell_width,
                .height = header + grid.n_rows};
    grid.whole = box_inset(box, (box.width - used.width) / 2, (box.height - used.height) / 2);
    grid.cells = (Box){grid.whole.x + margin + 1, grid.whole.y + header,
                       grid.n_columns * grid.cell_width, grid.n_rows};
    return grid;
}

static Pen pen_at(Scene *scene, const Grid *grid, int row, int column)
{
    int x = grid->cells.x + column * grid->cell_width;
    return pen_in(scene, (Box){x, grid->cells.y + row, grid->cell_width, 1});
}

/* Downwards, as far as it fits, and ending at the bottom of the pen's box. */
static void write_upright(Pen *pen, Style style, const char *name)
{
    g_autofree char *printable = text_printable(name);
    g_autofree char *text = g_utf8_normalize(printable, -1, G_NORMALIZE_NFC);
    pen->row = MAX(pen->box.height - (int)g_utf8_strlen(text, -1), 0);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        pen->column = pen->box.width - text_char_width(g_utf8_get_char(at));
        pen_write(pen, style, "%.*s", (int)(g_utf8_next_char(at) - at), at);
        pen_next_line(pen);
    }
}

/* A figure can turn its text, and so has it rise from the bottom of the box. */
static void write_turned(Scene *scene, Box box, Style style, const char *name)
{
    g_autofree char *printable = text_printable(name);
    g_autofree char *text = text_shorten(printable, 2 * box.height);
    Vec foot = {(box.x + box.width - 0.75) * CELL_WIDTH, (box.y + box.height) * CELL_HEIGHT};
    scene_node(scene, style, (SceneNode){foot, .outline = OUTLINE_DOT, .angle = -G_PI_2, .zoom = 1},
               text);
}

static void draw_labels(Scene *scene, const Grid *grid)
{
    Box box = grid->whole;
    Pen pen = pen_in(scene, (Box){box.x, grid->cells.y, grid->cells.x - box.x - 1, grid->n_rows});
    Style plain = scene->vector ? STYLE_PLAIN : STYLE_STRONG;
    pen.face = scene->vector ? FACE_NOTE : FACE_MONO;
    for (int place = grid->first_row; pen.row < grid->n_rows; place++, pen_next_line(&pen))
        pen_write(&pen, place == grid->focus_row ? STYLE_FOCUS : plain, "%s",
                  lineup_name(grid->lineup, place));
    for (int row = 0; row < grid->n_rows; row++)
        scene_glyph(scene, grid->cells.x - 1, grid->cells.y + row, STYLE_FAINT, U'│');

    for (int column = 0; column < grid->n_columns; column++) {
        int place = grid->first_column + column;
        pen = pen_at(scene, grid, 0, column);
        pen.box.y = box.y;
        pen.box.height = grid->cells.y - box.y;
        Style style = place == grid->focus_column ? STYLE_FOCUS : plain;
        if (scene->vector)
            write_turned(scene, pen.box, style, lineup_name(grid->lineup, place));
        else
            write_upright(&pen, style, lineup_name(grid->lineup, place));
    }
    if (grid->first_column > 0)
        scene_glyph(scene, grid->cells.x - 1, box.y, STYLE_ACCENT, U'◄');
    if (grid->first_column + grid->n_columns < grid->lineup->ordering->n_items)
        scene_glyph(scene, box.x + box.width - 1, box.y, STYLE_ACCENT, U'►');
}

static double share_of(const RepselState *state, int example, Tone ramp)
{
    return ramp == TONE_BELIEF ? state->p_true[example]
                               : 1 - repsel_state_probability(state, example);
}

static void draw_cell(Pen *pen, const RepselState *state, int example, Tone ramp, bool pointed)
{
    double share = share_of(state, example, ramp);
    Tone tone = tone_on_ramp(ramp, share);
    char mark = pointed ? '>' : legend_membership(state, example);
    g_autofree char *text =
        pen->box.width == NARROW_CELL
            ? g_strdup_printf("%c%d", mark, tone - ramp)
            : g_strdup_printf("%c%2d%%", mark, CLAMP((int)(100 * share), 0, 99));
    pen_shade(pen, pointed ? TONE_POINTER : example == view_focus(state) ? TONE_FOCUS : tone, text);
    scene_spot(pen->scene, pen->box, SPOT_EXAMPLE, example);
}

static void draw_cells(Scene *scene, const Grid *grid, const RepselState *state, Tone ramp,
                       const Scroll *scroll)
{
    for (int k = 0; k < grid->n_rows * grid->n_columns; k++) {
        Pen pen = pen_at(scene, grid, k / grid->n_columns, k % grid->n_columns);
        scene_glyph(scene, pen.box.x + pen.box.width - 1, pen.box.y, STYLE_FAINT, U'·');
    }
    for (int e = 0; e < state->task->n_examples; e++) {
        RepselRelation relation = grid->lineup->ordering->relations[e];
        int row = grid->lineup->place_of[relation.left] - grid->first_row;
        int column = grid->lineup->place_of[relation.right] - grid->first_column;
        if (row < 0 || row >= grid->n_rows || column < 0 || column >= grid->n_columns)
            continue;
        Pen pen = pen_at(scene, grid, row, column);
        draw_cell(&pen, state, e, ramp, scroll->pointing && e == scroll->pointer);
    }
}

/* For a figure of more items than it can name: a pixel for each pair. */
static void draw_map(Scene *scene, Box box, const Lineup *lineup, const RepselState *state,
                     Tone ramp)
{
    int count = lineup->ordering->n_items, side = MIN(count, LARGEST_MAP);
    guint8 *tones = scene_map(scene, box, side, side);
    memset(tones, TONE_UNKNOWN, (size_t)side * side);
    for (int e = 0; e < state->task->n_examples; e++) {
        RepselRelation relation = lineup->ordering->relations[e];
        guint8 *tone = &tones[lineup->place_of[relation.left] * side / count * side +
                              lineup->place_of[relation.right] * side / count];
        Tone own =
            e == view_focus(state) ? TONE_FOCUS : tone_on_ramp(ramp, share_of(state, e, ramp));
        *tone = MAX(*tone, own);
    }
}

static void draw_matrix(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                        const RepselState *state, Tone ramp)
{
    if (box.width < 3)
        return;
    g_autoptr(Lineup) lineup = lineup_by_layer(state->task);
    int count = lineup->ordering->n_items, names = MIN(lineup->longest_name, LONGEST_NAME);
    if (scene->vector && count > MOST_NAMED) {
        scroll_want(scroll, box, LARGEST_MAP / CELL_WIDTH, LARGEST_MAP / CELL_HEIGHT);
        draw_map(scene, box, lineup, state, ramp);
        legend_ramp(legend, ramp, "0", "100%");
        legend_tone(legend, TONE_UNKNOWN, "not an example");
        return;
    }
    scroll_want(scroll, box, names + 2 + count * (count <= FEW_ITEMS ? WIDE_CELL : NARROW_CELL),
                divide_up(names, 2) + count);
    Grid grid = grid_in(scene, box, scroll, lineup, view_attention(state, scroll));
    draw_labels(scene, &grid);
    draw_cells(scene, &grid, state, ramp, scroll);
    if (grid.cell_width == NARROW_CELL)
        legend_entry(legend, STYLE_STRONG, '9', "tenths");
    legend_subset(legend);
    legend_entry(legend, STYLE_FAINT, U'·', "not an example");
}

void matrix_draw_prediction(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                            const RepselState *state)
{
    draw_matrix(scene, box, legend, scroll, state, TONE_BELIEF);
}

void matrix_draw_surprise(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                          const RepselState *state)
{
    draw_matrix(scene, box, legend, scroll, state, TONE_SURPRISE);
}

/* Left and right go in reading order, so that they reach every example of a sparse matrix. Up and
 * down go to the nearest in the next row that has any. */
int matrix_beside(const RepselTask *task, int example, int across, int down)
{
    g_autoptr(Lineup) lineup = lineup_by_layer(task);
    const RepselRelation *relations = lineup->ordering->relations;
    const int *place_of = lineup->place_of;
    gint64 width = lineup->ordering->n_items, least = G_MAXINT64;
    int nearest = example;
    for (int e = 0; e < task->n_examples; e++) {
        int rows = place_of[relations[e].left] - place_of[relations[example].left];
        int columns = place_of[relations[e].right] - place_of[relations[example].right];
        gint64 distance =
            across ? across * (rows * width + columns) : width * down * rows + ABS(columns);
        if ((across ? distance > 0 : down * rows > 0) && distance < least) {
            least = distance;
            nearest = e;
        }
    }
    return nearest;
}
