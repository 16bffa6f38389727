#pragma once

#include "nn/trainer.h"

extern const Course ordering_courses[];
