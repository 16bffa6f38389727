#include "paint_keys.h"

enum { LEAP = 8, FAR = G_MAXINT / 2 };

static const struct {
    Key keys[2];
    Point by;
} moves[] = {
    {{PRESS_LEFT, 'h'}, {-1, 0}},
    {{PRESS_RIGHT, 'l'}, {1, 0}},
    {{PRESS_UP, 'k'}, {0, -1}},
    {{PRESS_DOWN, 'j'}, {0, 1}},
    {{'H'}, {-LEAP, 0}},
    {{'L'}, {LEAP, 0}},
    {{PRESS_PAGE_UP, 'K'}, {0, -LEAP}},
    {{PRESS_PAGE_DOWN, 'J'}, {0, LEAP}},
    {{PRESS_HOME}, {-FAR, 0}},
    {{PRESS_END}, {FAR, 0}},
    {{'g'}, {0, -FAR}},
    {{'G'}, {0, FAR}},
};

static void flip(Painter *painter)
{
    Brush *brush = &painter->brush;
    brush_put_down(brush, canvas_ink_at(brush->canvas, brush->cursor) ? &tool_eraser : &tool_pen);
    brush_lift(brush);
}

static void undo(Painter *painter)
{
    if (!canvas_undo(painter->brush.canvas))
        painter_notify(painter, "There is nothing to undo.");
}

static void redo(Painter *painter)
{
    if (!canvas_redo(painter->brush.canvas))
        painter_notify(painter, "There is nothing to redo.");
}

static void solve(Painter *painter)
{
    painter->leave = LEAVE_BACK;
    painter->errand = PAINT_SOLVE;
}

static void go_back(Painter *painter)
{
    painter->leave = LEAVE_BACK;
    painter->errand = PAINT_RETURN;
}

static void quit(Painter *painter)
{
    painter_leave(painter, LEAVE_QUIT);
}

const PaintBinding paint_key_table[] = {
    {"Space", "flip", ' ', .act = flip},
    {"p", "pen", 'p', .tool = &tool_pen},
    {"e", "eraser", 'e', .tool = &tool_eraser},
    {"/", "line", '/', .tool = &tool_line},
    {"r", "outline", 'r', .tool = &tool_frame},
    {"f", "block", 'f', .tool = &tool_block},
    {"x", "wipe", 'x', .tool = &tool_wipe},
    {"u", "undo", 'u', .act = undo},
    {"U", "redo", 'U', .act = redo},
    {"n", "new", 'n', .act = painter_start_blank},
    {"s", "save", 's', .act = painter_save},
    {"Enter", "solve", PRESS_ENTER, .act = solve},
    {"Esc", "back", PRESS_ESCAPE, .act = go_back},
    {"q", "quit", 'q', .act = quit},
    {},
};

/* Every key ends the stroke. Space, Esc and the tool's own key then have done their work. */
static void obey(Painter *painter, const PaintBinding *binding)
{
    Brush *brush = &painter->brush;
    const Tool *held = brush->tool;
    if (binding->key == PRESS_ESCAPE)
        brush_cancel(brush);
    else
        brush_lift(brush);
    painter->dragging = false;
    if (held && (binding->key == ' ' || binding->key == PRESS_ESCAPE || binding->tool == held))
        return;
    if (binding->tool)
        brush_put_down(brush, binding->tool);
    else
        binding->act(painter);
}

void paint_keys_dispatch(Painter *painter, Key key)
{
    Point at = painter->brush.cursor;
    for (size_t k = 0; k < G_N_ELEMENTS(moves); k++)
        if (key == moves[k].keys[0] || key == moves[k].keys[1])
            brush_move(&painter->brush, (Point){at.x + moves[k].by.x, at.y + moves[k].by.y});
    for (const PaintBinding *binding = paint_key_table; binding->label; binding++)
        if (key == binding->key)
            obey(painter, binding);
}

GArray *paint_keys_hints(const Painter *painter)
{
    static const PaintHint moving[] = {{"◄▲▼►", "move", false}, {"HJKL", "leap", false}};
    GArray *hints = g_array_new(FALSE, FALSE, sizeof(PaintHint));
    g_array_append_vals(hints, moving, G_N_ELEMENTS(moving));
    for (const PaintBinding *binding = paint_key_table; binding->label; binding++) {
        PaintHint hint = {binding->label, binding->word,
                          binding->tool && binding->tool == painter->brush.tool};
        g_array_append_val(hints, hint);
    }
    return hints;
}
