/* Uses the explorer through a pseudo-terminal, as a person at a large window would. */
#pragma once

#include "command.h"

/* Elapsed milliseconds until a frame begins to arrive. */
typedef struct {
    double first_frame;
    double usual_key, slowest_key; /* over a tour of the keys while it solves, and one afterwards */
    double idle;                   /* CPU milliseconds in a second, once it has solved */
    double megabytes;
} Responses;

Responses keyboard_measure(const char *folder, const char *line);
