/* A sketch with its table: the data of a task. */
#pragma once

#include "sketch/evaluator.h"
#include "sketch/table.h"

typedef struct {
    RepselSketch outline; /* for views */
    Script *script;
    Table *table;
    Evaluator *evaluator;
    int *holes; /* their indices in the script, as many as the outline has */
    bool *outputs;
    char *doubt; /* about a hole that looks meant for a column; or NULL */
} Problem;

/* As RepselDomain.read. */
bool problem_read(RepselTask *task, GBytes *content, const RepselOptions *options, GError **error);
void problem_free(void *data);

/* A program: a value for each hole. */
typedef struct {
    int count;
    Value values[]; /* by constant; those of columns are unused */
} Filling;

/* All zero. */
Filling *filling_new(const Problem *problem);
Filling *filling_copy(const Filling *filling);
void filling_free(Filling *filling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Filling, filling_free)

/* Whether it satisfies every row. */
bool filling_fits(const Problem *problem, const Filling *filling);
