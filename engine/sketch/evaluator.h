/* Checks rows against a sketch without a solver. The arithmetic is exact: what machine words cannot
 * hold, and what is not compiled, is left to Z3. */
#pragma once

#include "sketch/column.h"
#include "sketch/script.h"

typedef struct Evaluator Evaluator;

/* Compiles the assertions. The script and the rows must outlive it. */
Evaluator *evaluator_new(const Script *script, const Rows *rows, GError **error);
void evaluator_free(Evaluator *evaluator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evaluator, evaluator_free)

/* Sets `holds` for `count` rows from `first`. `values` is by constant, and only those of the holes
 * are read. Threads may share an evaluator. Returns how many rows were left to Z3. */
int evaluator_run(const Evaluator *evaluator, const Value *values, int first, int count,
                  bool *holds);
