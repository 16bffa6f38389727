#include "sketch/evaluator.h"

#include "sketch/fallback.h"

struct Evaluator {
    Fallback *fallback;
};

Evaluator *evaluator_new(const Script *script, const Rows *rows, GError **error G_GNUC_UNUSED)
{
    Evaluator *evaluator = g_new(Evaluator, 1);
    evaluator->fallback = fallback_new(script, rows);
    return evaluator;
}

void evaluator_free(Evaluator *evaluator)
{
    fallback_free(evaluator->fallback);
    g_free(evaluator);
}

void evaluator_run(const Evaluator *evaluator, const Value *values, int first, int count,
                   bool *holds)
{
    for (int i = 0; i < count; i++)
        holds[i] = fallback_holds(evaluator->fallback, values, first + i);
}
