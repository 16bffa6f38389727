#pragma once

#include "repsel.h"

/* One plain sentence on what the state's last event did, and why. */
char *narrate(const RepselState *state);
