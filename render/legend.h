/* The marks that views put beside examples, and the keys to them on a pane's border. */
#pragma once

#include "view.h"

/* '@' for the focus, '*' for the rest of the subset, and otherwise a space. */
char legend_membership(const RepselState *state, int example);

/* A mark and what it means. Left out if it does not fit whole. */
void legend_entry(Pen *legend, Style style, gunichar mark, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* The entries for the marks of legend_membership. */
void legend_subset(Pen *legend);
/* A swatch of a map's tone and what it means. */
void legend_tone(Pen *legend, Tone tone, const char *meaning);
