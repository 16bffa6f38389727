#pragma once

#include "domain.h"
#include "drawing/space.h"

/* Its programs are RepselDrawings. The picture and the space must outlive it. */
Synthesizer *drawing_synthesizer_new(const RepselPicture *picture, const Space *space,
                                     const RepselOptions *options, GError **error);
