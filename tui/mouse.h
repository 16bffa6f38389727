/* What the mouse does on the explorer's screen, beyond its buttons. */
#pragma once

#include "explorer.h"

void mouse_dispatch(Explorer *explorer, Mouse mouse);
