/* The marks that views put beside examples, and the keys to them on a pane's border. */
#pragma once

#include "view.h"

/* '@' for the focus, '*' for the rest of the subset, and otherwise a space. */
char legend_membership(const RepselState *state, int example);

/* Whether an entry this wide fits, on the legend's next line if need be. */
bool legend_make_room(Pen *legend, int width);
/* A mark and what it means. Left out if it does not fit whole. */
void legend_entry(Pen *legend, Style style, gunichar mark, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* The entries for the marks of legend_membership. */
void legend_subset(Pen *legend);
/* A swatch of a map's tone and what it means. */
void legend_tone(Pen *legend, Tone tone, const char *meaning);
/* Every level of a ramp, between the meanings of its ends. */
void legend_ramp(Pen *legend, Tone ramp, const char *low, const char *high);
