/* States made by hand, and what the views draw of them. */
#pragma once

#include "cells.h"
#include "support.h"
#include "view.h"

/* The richest first. */
extern const Display displays[5];

RepselTask *task_from(const char *domain, const char *text);
RepselTask *sketch_from(const char *sketch, const char *table);

#define FARE_SKETCH                                       \
    "(declare-const km Int) (declare-const fare Int)"     \
    "(declare-const base Int) (declare-const per_km Int)" \
    "(assert (= fare (+ base (* per_km km))))"

/* Each applies one event. */
void pick(RepselState *state, int example);
void predict(RepselState *state, const float *p_true);
void propose(RepselState *state, const char *text, const char *json, const int *wrong, int n_wrong);

/* These are good until the program ends. */
const char *text_of(const Scene *scene, Display display);
const char *scrolled(const RepselState *state, Layer layer, int width, int height, Scroll *scroll);
const char *pane(const RepselState *state, Layer layer, int width, int height);
const char *neighbours(const RepselState *state, int example, int width, int height);

#define assert_screen(screen, expected) g_assert_cmpstr(screen, ==, expected)
