/* Finds how each column writes its numbers: by what its cells show, and never by a guess. */
#pragma once

#include "sketch/table/layout.h"

/* From the separator, and from notes above the header: "# decimal comma", "# crc: hex". */
void notation_presume(Layout *layout);
/* From every cell, for the fields that no note has settled. */
void notation_survey(Layout *layout);

/* "hex", "decimal comma"; NULL for one that is unknown. */
const char *notation_name(Notation notation);
/* The note that gives a field that notation. */
char *notation_note(const Layout *layout, const Field *field, Notation notation);
