/* Everything that paint mode knows, and the loop that connects it to the terminal. */
#pragma once

#include "paint_brush.h"
#include "save_prompt.h"
#include "screen.h"

/* What the user leaves for with LEAVE_BACK. */
typedef enum { PAINT_RETURN, PAINT_SOLVE, PAINT_ABANDON } Errand;

typedef struct Painter Painter;

/* Something that would lose unsaved paint. */
typedef struct {
    const char *name; /* "Quit" */
    void (*act)(Painter *painter);
} Loss;

struct Painter {
    Brush brush;       /* its canvas is the painter's own */
    const char *input; /* the file that the picture came from, or NULL */
    Point blank_size;  /* of a new picture */
    bool dragging;

    Viewport viewport;
    SavePrompt *prompt; /* or NULL */
    const Loss *loss;   /* what waits for the user's word, or for the prompt; or NULL */
    char *notice;       /* stands in for the advice until the next key */
    Leave leave;
    Errand errand;
};

/* Starts from a copy of the picture in the file `input`, which must outlive the painter. */
Painter *painter_new(const RepselPicture *picture, const char *input);
/* A size of zero stands for the default. */
Painter *painter_new_blank(Point size);
void painter_free(Painter *painter);

/* Returns when the user asks for something that paint mode cannot do itself. */
Leave painter_run(Painter *painter, Terminal *terminal);

void painter_notify(Painter *painter, const char *notice);
void painter_save(Painter *painter);
/* These two ask first if there is unsaved paint. */
void painter_start_blank(Painter *painter);
void painter_leave(Painter *painter, Leave leave);
