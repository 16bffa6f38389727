/* Drawing programs for people and for other programs. docs/formats.md defines both forms. */
#pragma once

#include "drawing/program.h"
#include "json.h"

char *drawing_text(const Drawing *drawing);
cJSON *drawing_json(const Drawing *drawing);
