#pragma once

#include "nn/trainer.h"

/* Our network, and the paper's to compare it with. */
extern const Course drawing_courses[];
