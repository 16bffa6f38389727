/* Exact hitting sets, by branch and bound. */
#pragma once

#include "budget.h"

/* Searches for at most `size` of the numbers below `count`, such that each of the sets, which are
 * GArrays of ints, holds one. On ANSWER_FOUND they are marked in `taken`. A size that is plainly
 * too small gets ANSWER_NONE even when the budget is spent. */
Answer hitting_set(const GPtrArray *sets, int count, int size, const Budget *budget, bool *taken);
