/* The line of keys at the foot of a screen. Each is a button for the mouse. */
#pragma once

#include "key.h"

typedef struct {
    Key key; /* that a click presses */
    const char *label, *word;
} Button;

/* Starts zeroed. The buttons come in order of need. */
typedef struct {
    Button buttons[32];
    int count;
} Footer;

void footer_add(Footer *footer, Key key, const char *label, const char *word);
/* What does not fit is left out, from the end, but the keys for help and leaving go last of all. */
void footer_draw(Footer footer, Pen *pen);
