#pragma once

#include "drawing/space.h"

/* A solver returns any program that fits, spare shapes and all. This takes away whatever the given
 * pixels of the picture do not ask for, and looks at no others. The program stays in its space. */
void drawing_tidy(Drawing *drawing, const Space *space, const RepselPicture *picture,
                  const int *pixels, int count);
