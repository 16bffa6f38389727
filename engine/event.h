#pragma once

#include "repsel.h"

RepselEvent *event_new(RepselEventKind kind);

/* As files have them: by value, and NULL last. */
extern const char *const status_names[], *const origin_names[];
