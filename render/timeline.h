/* The run from left to right: its steps, and above them the least probability at each, or the
 * number of surviving programs if they are counted. */
#pragma once

#include "repsel.h"
#include "scene.h"

typedef enum { PHASE_SELECT, PHASE_SOLVE, PHASE_CHECK, PHASE_PROVE, PHASE_END } Phase;

Phase phase_of(const RepselEvent *event);
const char *phase_name(Phase phase);

/* `log` holds the RepselEvents so far, and `cursor` is the index of the one on show. Given boxes of
 * the same columns, the two line up. */
void timeline_draw(Scene *scene, Box box, const GPtrArray *log, int cursor);
void timeline_draw_chart(Scene *scene, Box box, const GPtrArray *log, int cursor);
