#pragma once

#include "sketch/formula.h"
#include "sketch/machine.h"

/* A machine that says whether the formula holds for a row, or else that it is in doubt. Doubt is
 * computed beside each value, so an overflow in a branch that is not taken raises none. */
Machine *compile_formula(const Formula *formula, const Rows *rows);
