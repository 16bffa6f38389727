/* The terminal, through ncurses. Nothing else in the project includes it. */
#pragma once

#include <stdatomic.h>

#include "key.h"

typedef struct Terminal Terminal;

/* Whether there is a person at a terminal to show a screen to. */
bool terminal_is_present(void);

/* Takes over the screen. Call it before starting any thread: from here on, signals arrive only
 * during terminal_wait. A crash gives the screen back too. */
Terminal *terminal_open(const atomic_bool *interrupted, GError **error);
void terminal_close(Terminal *terminal);

/* An empty scene of the screen's size. */
Scene *terminal_new_scene(const Terminal *terminal);
/* Takes over the scene. */
void terminal_show(Terminal *terminal, Scene *scene);
/* Makes the next terminal_show send everything again. */
void terminal_repaint(Terminal *terminal);

/* Sleeps until a key, a signal, data on `fd` or the monotonic time `until` (0 for never). False if
 * the terminal has gone away or `interrupted` is set. */
bool terminal_wait(Terminal *terminal, int fd, gint64 until);
/* PRESS_NONE if none is waiting. A click on a button arrives as its key, and any other action of
 * the mouse as PRESS_MOUSE. */
Key terminal_read_key(Terminal *terminal);

/* What the last PRESS_MOUSE stood for. */
Mouse terminal_mouse(const Terminal *terminal);
