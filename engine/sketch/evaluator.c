#include "sketch/evaluator.h"

#include "sketch/compiler.h"
#include "sketch/fallback.h"

struct Evaluator {
    Machine *machine;
    Fallback *fallback;
};

Evaluator *evaluator_new(const Script *script, const Rows *rows, GError **error)
{
    g_autoptr(Formula) formula = formula_new(script, error);
    if (!formula)
        return NULL;
    Evaluator *evaluator = g_new(Evaluator, 1);
    *evaluator = (Evaluator){compile_formula(formula, rows), fallback_new(script, rows)};
    return evaluator;
}

void evaluator_free(Evaluator *evaluator)
{
    machine_free(evaluator->machine);
    fallback_free(evaluator->fallback);
    g_free(evaluator);
}

int evaluator_run(const Evaluator *evaluator, const Value *values, int first, int count,
                  bool *holds)
{
    g_autoptr(GArray) doubtful = g_array_new(FALSE, FALSE, sizeof(int));
    machine_run(evaluator->machine, values, first, count, holds, doubtful);
    for (guint i = 0; i < doubtful->len; i++) {
        int row = g_array_index(doubtful, int, i);
        holds[row - first] = fallback_holds(evaluator->fallback, values, row);
    }
    return (int)doubtful->len;
}
