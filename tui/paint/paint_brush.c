#include "paint_brush.h"

static const char pen_advice[] = "The pen is down: move to draw. Space lifts it.";
static const char eraser_advice[] = "The eraser is down: move to erase. Space lifts it.";
static const char shape_advice[] =
    "Move to the other corner and press Space, or drag with the mouse. Esc cancels.";

const Tool tool_pen = {canvas_line, .ink = true, .trails = true, pen_advice};
const Tool tool_eraser = {canvas_line, .ink = false, .trails = true, eraser_advice};
const Tool tool_line = {canvas_line, .ink = true, .advice = shape_advice};
const Tool tool_frame = {canvas_frame, .ink = true, .advice = shape_advice};
const Tool tool_block = {canvas_block, .ink = true, .advice = shape_advice};
const Tool tool_wipe = {canvas_block, .ink = false, .advice = shape_advice};

void brush_put_down(Brush *brush, const Tool *tool)
{
    brush_lift(brush);
    brush->tool = tool;
    brush->corner = brush->cursor;
    brush_move(brush, brush->cursor);
}

void brush_move(Brush *brush, Point to)
{
    const Tool *tool = brush->tool;
    Point from = brush->cursor;
    brush->cursor = canvas_nearest(brush->canvas, to);
    if (!tool)
        return;
    if (!tool->trails)
        canvas_drop_stroke(brush->canvas);
    tool->draw(brush->canvas, tool->trails ? from : brush->corner, brush->cursor, tool->ink);
}

void brush_lift(Brush *brush)
{
    canvas_end_stroke(brush->canvas);
    brush->tool = NULL;
}

void brush_cancel(Brush *brush)
{
    if (brush->tool && !brush->tool->trails)
        canvas_drop_stroke(brush->canvas);
    brush_lift(brush);
}
