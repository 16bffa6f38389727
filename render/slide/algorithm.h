/* A run's method as pseudo-code, with the line lit that its last step carried out. */
#pragma once

#include "exhibit.h"

enum { ALGORITHM_WIDTH = 32 };

void algorithm_draw(Scene *scene, Box box, const Exhibit *exhibit);
