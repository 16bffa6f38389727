/* Figures of a run, for a slide or a paper. Each is a scene for the painter, made from the same
 * views as the screen. Steps count from 0, and must be in the log. */
#pragma once

#include "json.h"
#include "panel.h"

/* The panes that matter at a step, with its sentence; or just `layer`, unless that is LAYERS. */
Scene *figure_step(const RepselState *state, Layer layer);

/* The paper's Figure 3: a column for each of the `steps`, which are ints, and a row for each of
 * the layers that tell the story, or for just `layer`. With no steps, it chooses some. */
Scene *figure_strip(const RepselTask *task, const GPtrArray *log, const GArray *steps, Layer layer);

/* The paper's Figure 6: runs each method under `options`, and sets its subset against the best.
 * Only for a domain that has LAYER_REFERENCE. */
Scene *figure_hasse(const RepselTask *task, const RepselOptions *options, GError **error);

/* The explorer's frame in a terminal of that size, with `layer` or, for LAYERS, its own choice. */
Scene *figure_screen(const RepselState *state, const GPtrArray *log, Layer layer, Size size);

/* The JSON of a DFA or an order, as a graph. */
Scene *figure_result(const cJSON *program, GError **error);
/* The JSON of a sketch's program, whose "holes" are an object, beside a result's subset or NULL. */
Scene *figure_filling(const cJSON *program, const cJSON *subset);
