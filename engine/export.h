/* For the export formats that a domain adds. */
#pragma once

#include "repsel.h"

enum { RESULT_VERSION = 1 };

/* Ends a CSV row with the columns origin and probability. */
void append_provenance(GString *row, RepselPick pick);
