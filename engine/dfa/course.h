/* Training the DFA network. */
#pragma once

#include "nn/trainer.h"

extern const Course dfa_courses[];
