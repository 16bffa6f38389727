#include "graph_wires.h"

#include "text.h"

enum { UP = 1, DOWN = 2, OUTWARDS = 4 };

/* What passes through one cell. Of several edges, the weightiest is kept. */
typedef struct {
    const Edge *level, *upright;
    const Edge *junction; /* turns here, towards the names */
    const Edge *ending;   /* its mark and label begin here */
    const Edge *hidden;   /* runs on to a lane that is out of sight */
    int arms;
} Wire;

typedef struct {
    const Wiring *wiring;
    Wire *wires; /* row by row, each outwards from the names */
    int limit;   /* the column at which the lanes in sight end */
} Board;

EdgeLook edge_look(EdgeKind kind)
{
    static const EdgeLook looks[] = {
        [EDGE_MISSING] = {STYLE_FAINT, {U'?', U'?'}},
        [EDGE_PLAIN] = {STYLE_CHOSEN, {U'►', U'◄'}},
        [EDGE_REDUNDANT] = {STYLE_NUMBER, {U'×', U'×'}},
        [EDGE_BROKEN] = {STYLE_TROUBLE, {U'×', U'×'}},
    };
    return looks[kind];
}

Style edge_style(const Edge *edge)
{
    return edge->heavy ? STYLE_FOCUS : edge_look(edge->kind).style;
}

/* ---- Laying edges on the board ---- */

static void keep_weightier(const Edge **kept, const Edge *edge)
{
    if (!*kept || (edge->heavy == (*kept)->heavy ? edge->kind > (*kept)->kind : edge->heavy))
        *kept = edge;
}

static Wire *wire_at(const Board *board, int column, int row)
{
    return &board->wires[row * board->wiring->box.width + column];
}

static Lane lane_of(const Board *board, const Edge *edge)
{
    Lane lane = board->wiring->lanes->of_node[edge->from];
    int shift = board->wiring->lead - board->wiring->skipped;
    return (Lane){lane.mark + shift, lane.line + shift};
}

/* Once any lanes are scrolled away, their first column is kept for saying so. */
static bool is_behind_names(const Board *board, Lane lane)
{
    return board->wiring->skipped > 0 && lane.mark <= board->wiring->lead;
}

static bool is_in_sight(const Board *board, Lane lane)
{
    return !is_behind_names(board, lane) && lane.line < board->limit;
}

/* From a node's name to the edge's lane. */
static void lay_level(const Board *board, const Edge *edge, int node)
{
    Box box = board->wiring->box;
    int row = board->wiring->rows[node];
    if (row < 0 || row >= box.height)
        return;
    Lane lane = lane_of(board, edge);
    int end = MIN(is_behind_names(board, lane) ? board->wiring->lead : lane.line, box.width - 1);
    for (int column = 0; column < end; column++) {
        keep_weightier(&wire_at(board, column, row)->level, edge);
        wire_at(board, column, row)->arms |= OUTWARDS;
    }
    Wire *last = wire_at(board, end, row);
    keep_weightier(is_in_sight(board, lane) ? &last->junction : &last->hidden, edge);
    if (is_in_sight(board, lane) && node == edge->to)
        keep_weightier(&wire_at(board, lane.mark, row)->ending, edge);
}

static void lay_upright(const Board *board, const Edge *edge)
{
    Lane lane = lane_of(board, edge);
    if (!is_in_sight(board, lane))
        return;
    int top = board->wiring->rows[MIN(edge->from, edge->to)];
    int bottom = board->wiring->rows[MAX(edge->from, edge->to)];
    for (int row = MAX(top, 0); row <= MIN(bottom, board->wiring->box.height - 1); row++) {
        Wire *wire = wire_at(board, lane.line, row);
        keep_weightier(&wire->upright, edge);
        wire->arms |= (row > top ? UP : 0) | (row < bottom ? DOWN : 0);
    }
}

/* ---- Drawing the board ---- */

static gunichar straight(const Edge *edge, bool upright)
{
    if (edge->heavy)
        return U"━┃"[upright];
    return edge->kind == EDGE_MISSING ? U"┄┆"[upright] : U"─│"[upright];
}

static gunichar junction(const Wire *wire, Side side)
{
    /* All light; a heavy line passing a light branch; all heavy. */
    static const gunichar *const by_arms[2][3] = {
        [SIDE_LEFT] = {U"─╰╭├─┴┬┼", U"─╰╭┠─┴┬╂", U"━┗┏┣━┻┳╋"},
        [SIDE_RIGHT] = {U"─╯╮┤─┴┬┼", U"─╯╮┨─┴┬╂", U"━┛┓┫━┻┳╋"},
    };
    return by_arms[side][wire->upright->heavy + wire->junction->heavy][wire->arms];
}

static int x_of(const Wiring *wiring, int column)
{
    Box box = wiring->box;
    return wiring->lanes->side == SIDE_RIGHT ? box.x + column : box.x + box.width - 1 - column;
}

static void draw_wire(Scene *scene, const Board *board, int column, int row)
{
    const Wire *wire = wire_at(board, column, row);
    Side side = board->wiring->lanes->side;
    int x = x_of(board->wiring, column), y = board->wiring->box.y + row;
    if (wire->hidden)
        scene_glyph(scene, x, y, edge_style(wire->hidden), U'…');
    else if (wire->junction)
        scene_glyph(scene, x, y, edge_style(wire->upright), junction(wire, side));
    else if (wire->upright)
        scene_glyph(scene, x, y, edge_style(wire->upright), straight(wire->upright, true));
    else if (wire->level)
        scene_glyph(scene, x, y, edge_style(wire->level), straight(wire->level, false));
}

static void draw_ending(Scene *scene, const Board *board, int column, int row)
{
    const Edge *edge = wire_at(board, column, row)->ending;
    if (!edge)
        return;
    Side side = board->wiring->lanes->side;
    const char *label = edge->label ? edge->label : "";
    int x = x_of(board->wiring, column), y = board->wiring->box.y + row, width = text_width(label);
    scene_glyph(scene, x, y, edge_style(edge), edge_look(edge->kind).marks[side]);
    Pen pen = pen_in(scene, (Box){side == SIDE_RIGHT ? x + 1 : x - width, y, width, 1});
    pen_write(&pen, edge->heavy ? STYLE_FOCUS : STYLE_STRONG, "%s", label);
}

void wires_draw(Scene *scene, const Wiring *wiring, const GArray *edges)
{
    Box box = wiring->box;
    if (box_is_empty(box))
        return;
    g_autofree Wire *wires = g_new0(Wire, box.width * box.height);
    bool overflows = wiring->lead + wiring->lanes->width - wiring->skipped > box.width;
    Board board = {wiring, wires, box.width - overflows};
    for (guint k = 0; k < edges->len; k++) {
        const Edge *edge = &g_array_index(edges, Edge, k);
        if (!lanes_carry(wiring->lanes, edge))
            continue;
        lay_level(&board, edge, edge->from);
        lay_level(&board, edge, edge->to);
        lay_upright(&board, edge);
    }
    for (int row = 0; row < box.height; row++)
        for (int column = box.width - 1; column >= 0; column--) { /* labels go over the lines */
            draw_wire(scene, &board, column, row);
            draw_ending(scene, &board, column, row);
        }
}
