/* Z3's verdict on a row: exact whatever the sketch and the values, and slow. */
#pragma once

#include "sketch/column.h"
#include "sketch/script.h"

typedef struct Fallback Fallback;

/* Costs nothing until it is asked. The script and the rows must outlive it. */
Fallback *fallback_new(const Script *script, const Rows *rows);
void fallback_free(Fallback *fallback);

/* `values` is as for evaluator_run. Threads take turns. */
bool fallback_holds(Fallback *fallback, const Value *values, int row);
