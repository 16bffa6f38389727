/* For the export formats that a domain adds. */
#pragma once

#include "json.h"
#include "repsel.h"

enum { RESULT_VERSION = 1 };

/* Ends a CSV row with the columns origin and probability. */
void append_provenance(GString *row, RepselPick pick);

/* Gives the object the example's "input". */
void add_input(cJSON *object, const RepselTask *task, int example);
