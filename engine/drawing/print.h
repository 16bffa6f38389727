/* Drawing programs for other programs. docs/formats.md defines the form. */
#pragma once

#include "drawing/program.h"
#include "json.h"

extern const char *const loop_names[LOOPS];
/* By kind; NULL ends it. */
extern const char *const shape_names[];

cJSON *drawing_json(const RepselDrawing *drawing);
