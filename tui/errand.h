/* Work that the user has to wait for, but may give up. */
#pragma once

#include "terminal.h"

typedef void (*Errand)(void *data, atomic_bool *cancelled);

/* Runs it on a thread and returns when it has ended. If that takes long, the screen shows the title
 * meanwhile. False if the user cancelled it. */
bool errand_run(Terminal *terminal, const char *title, Errand errand, void *data);
