#include "mouse.h"

#include "whatif/inspector.h"

/* The wheel does what the keys would do to the thing that it is over. */
static Key key_of_wheel(const Explorer *explorer, Spot spot, bool down)
{
    if (spot.kind == SPOT_STEP)
        return down ? PRESS_RIGHT : PRESS_LEFT;
    if (spot.kind == SPOT_EXAMPLE && view_of(explorer->task)->pictorial)
        return down ? 'Z' : 'z';
    return down ? PRESS_DOWN : PRESS_UP;
}

void mouse_dispatch(Explorer *explorer, Mouse mouse)
{
    bool held = mouse.action == MOUSE_LEFT || mouse.action == MOUSE_DRAG;
    if (mouse_wheel(mouse))
        keys_dispatch(explorer, key_of_wheel(explorer, mouse.spot, mouse_wheel(mouse) > 0));
    else if (held && mouse.spot.kind == SPOT_STEP)
        player_go_to(explorer->player, mouse.spot.value);
    else if (mouse.action == MOUSE_LEFT && mouse.spot.kind == SPOT_EXAMPLE)
        inspector_click(explorer, mouse);
}
