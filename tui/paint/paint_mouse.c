#include "paint_mouse.h"

enum { WHEEL_ROWS = 3, BORDER_STEP = 8 };

/* The left button draws a shape that has been chosen by its key, and otherwise is the pen. */
static void begin_drag(Painter *painter, Point at, bool left)
{
    Brush *brush = &painter->brush;
    const Tool *inking = brush->tool && !brush->tool->trails ? brush->tool : &tool_pen;
    brush_cancel(brush);
    brush_move(brush, at);
    brush_put_down(brush, left ? inking : &tool_eraser);
    painter->dragging = true;
}

/* The cursor comes along, or the viewport would go back to it. */
static void scroll(Painter *painter, int columns, int rows)
{
    Brush *brush = &painter->brush;
    if (brush->tool && brush->tool->trails)
        brush_lift(brush);
    painter->viewport.pixels.x += columns;
    painter->viewport.pixels.y += rows;
    brush_move(brush, (Point){brush->cursor.x + columns, brush->cursor.y + rows});
}

static void click(Painter *painter, Point cell, bool left)
{
    Point side;
    if (!viewport_locate(&painter->viewport, cell, &side))
        return;
    if (side.x || side.y)
        scroll(painter, BORDER_STEP * side.x, BORDER_STEP * side.y);
    else
        begin_drag(painter, viewport_pixel_at(&painter->viewport, cell), left);
}

void paint_mouse_act(Painter *painter, Mouse mouse)
{
    Point cell = {mouse.x, mouse.y};
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        scroll(painter, 0, mouse.action == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    } else if (mouse.action == MOUSE_LEFT || mouse.action == MOUSE_RIGHT) {
        click(painter, cell, mouse.action == MOUSE_LEFT);
    } else if (painter->dragging && mouse.action == MOUSE_DRAG) {
        brush_move(&painter->brush, viewport_pixel_at(&painter->viewport, cell));
    } else if (painter->dragging) {
        brush_lift(&painter->brush);
        painter->dragging = false;
    }
}
