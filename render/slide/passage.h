/* Running text in several styles, which is wrapped and never cut. */
#pragma once

#include "scene.h"

typedef struct {
    GString *text;      /* printable, but for the newlines */
    GByteArray *styles; /* of each byte */
} Passage;

Passage *passage_new(void);
void passage_free(Passage *passage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Passage, passage_free)

/* Makes the text printable. Text in STYLE_NUMBER is kept on one line where that is possible. */
void passage_add(Passage *passage, Style style, const char *text);
void passage_end_line(Passage *passage);

/* Writes from `indent` to the right edge, and leaves the pen on the next row. Rows above and below
 * the pen's box are counted but not drawn, so a box of no height measures the passage. */
void passage_write(Pen *pen, int indent, const Passage *passage);
/* The same as plain lines, of which the first starts with `lead` and the others line up. */
void passage_print(GString *out, int width, const char *lead, const Passage *passage);
