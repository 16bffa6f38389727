/* A line of a recording after the first. */
#pragma once

#include "json.h"

cJSON *event_line_write(const RepselEvent *event);
/* Each member is sound by itself; sequence.h says whether the whole can have happened. */
RepselEvent *event_line_read(const cJSON *json, const RepselTask *task, GError **error);
