/* The explorer's screen for one step of a run, all but the footer. */
#pragma once

#include "duel.h"
#include "layout.h"
#include "view.h"

typedef struct {
    const RepselState *state; /* at the step on show */
    const GPtrArray *log;     /* every RepselEvent so far */
    Layer layer;              /* for the main pane */
    const char *activity;     /* such as "paused" */
    Scroll *scrolls;          /* by layer */
    Side rival;               /* to show beside it, if this has a state */
    const char *branch;       /* which of several runs this is, such as "what-if"; or NULL */
} Frame;

void frame_draw(Scene *scene, const Layout *layout, const Frame *frame);

/* The layout that suits the task's domain, and the same with room for the panel. */
Layout frame_layout(const RepselTask *task, int width, int height);
Layout frame_with_panel(const RepselTask *task, Layout layout);

/* Whether the layout has no pane of its own for the layer, so that the main pane must offer it. */
bool frame_offers(const Layout *layout, const RepselTask *task, Layer layer);
/* The layer that best shows what the state's last event did. */
Layer frame_natural_layer(const Layout *layout, const RepselState *state);
