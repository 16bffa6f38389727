/* What the mouse does in paint mode. */
#pragma once

#include "paint.h"

void paint_mouse_act(Painter *painter, Mouse mouse);
