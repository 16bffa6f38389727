/* Stops a library call that cannot poll a budget by itself. */
#pragma once

#include "budget.h"

typedef struct Watchdog Watchdog;

/* Once the budget says stop, calls `interrupt` from another thread, again and again: one that
 * arrives just before the call begins is lost. */
Watchdog *watchdog_start(const Budget *budget, void (*interrupt)(void *data), void *data);

/* Frees the watchdog, and tells whether it interrupted. */
bool watchdog_stop(Watchdog *watchdog);
