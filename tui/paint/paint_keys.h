/* The keys of paint mode. One table drives what they do and the list beside the picture, and a test
 * holds the man page against it. */
#pragma once

#include "paint.h"

typedef struct {
    const char *label, *word;
    Key key;
    const Tool *tool;              /* to put down or lift */
    void (*act)(Painter *painter); /* or else what to do */
} PaintBinding;

/* Ends with an empty row. */
extern const PaintBinding paint_key_table[];

void paint_keys_dispatch(Painter *painter, Key key);
/* The PaintHints to show. */
GArray *paint_keys_hints(const Painter *painter);
