/* Asks for a file to open: a path to type, above a list of what it may go on as. */
#pragma once

#include "key.h"

typedef struct Browser Browser;

/* Starts in the current folder. */
Browser *browser_new(void);
void browser_free(Browser *browser);

/* These give the path of a file once the user has chosen one, and until then NULL. */
char *browser_press(Browser *browser, Key key);
char *browser_click(Browser *browser, Mouse mouse);

/* `problem` is what was wrong with the last choice, or NULL. */
void browser_draw(const Browser *browser, Scene *scene, const char *problem);
