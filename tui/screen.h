/* The one loop that connects a screen to the terminal: draw, wait, hand over the keys. A screen may
 * run another from a key, and passes on any way of leaving but LEAVE_BACK. */
#pragma once

#include "terminal.h"

typedef enum {
    LEAVE_NOT,
    LEAVE_BACK, /* to the screen that opened this one */
    LEAVE_QUIT,
    LEAVE_INTERRUPTED, /* by a signal, or because the terminal went away */
} Leave;

/* What wakes a screen, besides a key. */
typedef struct {
    int fd;       /* when it is readable; or -1 */
    gint64 until; /* this monotonic time; or 0 */
} Alarm;

typedef struct {
    void (*draw)(void *self, Scene *scene);
    Leave (*press)(void *self, Key key, Terminal *terminal);
    /* Optional: takes in what other threads have done, before each drawing. */
    Alarm (*update)(void *self);
} Screen;

Leave screen_run(const Screen *screen, void *self, Terminal *terminal);
