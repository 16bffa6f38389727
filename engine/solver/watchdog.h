/* Stops library calls that cannot poll a budget by themselves. Calls in quick succession share one
 * thread, since a new one costs as much as an easy call. */
#pragma once

#include "budget.h"

typedef struct Watchdog Watchdog;

Watchdog *watchdog_new(void);
void watchdog_free(Watchdog *watchdog);

/* Once the budget says stop, calls `interrupt` from another thread, again and again: one that
 * arrives just before the call begins is lost. */
void watchdog_start(Watchdog *watchdog, const Budget *budget, void (*interrupt)(void *data),
                    void *data);

/* Tells whether it interrupted since the start. */
bool watchdog_stop(Watchdog *watchdog);
