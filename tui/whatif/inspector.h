/* The explorer with a pointer on one example, a panel about it, and keys that change the run. */
#pragma once

#include "keys.h"

/* Ends with an empty row. A key that has no action here does what it does in the explorer. */
extern const Binding inspector_key_table[];

/* Opens the inspector if need be, at an example or, with -1, at the one that matters now. */
void inspector_open(Explorer *explorer, int example);
void inspector_close(Explorer *explorer);
/* Points at the example under the mouse. */
void inspector_click(Explorer *explorer, Mouse mouse);

/* The rest need it open. False if the key is left to the explorer. */
bool inspector_press(Explorer *explorer, Key key, Mouse mouse);
/* Over the explorer's frame and footer. */
void inspector_draw(const Explorer *explorer, Scene *scene);
/* Whether it has the footer's row for something else. */
bool inspector_is_asking(const Explorer *explorer);
