#include "sketch/prover.h"
#include "sketch/search.h"

typedef struct {
    Synthesizer base;
    Prover *prover;
} SketchSynthesizer;

static void constrain(Synthesizer *base, int row)
{
    prover_add(((SketchSynthesizer *)base)->prover, row);
}

static Answer solve(Synthesizer *base, const Budget *budget, void **program, GError **error)
{
    Prover *prover = ((SketchSynthesizer *)base)->prover;
    Filling *found = NULL;
    Answer answer = prover_find(prover, (Goal){}, budget, &found, error);
    *program = found;
    return answer;
}

static void synthesizer_free(Synthesizer *base)
{
    prover_free(((SketchSynthesizer *)base)->prover);
    g_free(base);
}

Synthesizer *sketch_synthesizer_new(const RepselTask *task, const void *,
                                    const RepselOptions *options, GError **error)
{
    Prover *prover = prover_new(task->data, options, error);
    if (!prover)
        return NULL;
    SketchSynthesizer *self = g_new(SketchSynthesizer, 1);
    *self = (SketchSynthesizer){{.constrain = constrain, .solve = solve, .free = synthesizer_free},
                                prover};
    return &self->base;
}
