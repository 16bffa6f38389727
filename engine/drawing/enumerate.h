/* Every program of a space. An absent shape has no coordinates, so it counts once. */
#pragma once

#include "drawing/space.h"

double space_size(const Space *space);

void space_enumerate(const Space *space, int width, int height,
                     void (*visit)(const Drawing *drawing, void *data), void *data);
