#include "dissent.h"

#include "random.h"

/* Near the end most suspects are innocent, and it is quicker to ask for any mistake at all. */
enum { SUSPECTS_PER_DRAW = 2 };

typedef struct {
    Sampler base;
    Checker *checker;
    Synthesizer *synthesizer;
    int n_examples;
    bool *cleared;    /* by example: in the subset, or implied by it */
    bool all_cleared; /* the subset only grows, so it stays representative */
} DissentSampler;

static void constrain(Sampler *base, int example)
{
    DissentSampler *self = (DissentSampler *)base;
    self->cleared[example] = true;
    self->checker->set(self->checker, example, true);
    self->synthesizer->constrain(self->synthesizer, example);
}

static int choose_suspect(const DissentSampler *self, GRand *random)
{
    int start = random_between(random, 0, self->n_examples - 1);
    for (int k = 0; k < self->n_examples; k++)
        if (!self->cleared[(start + k) % self->n_examples])
            return (start + k) % self->n_examples;
    return ANY_EXAMPLE;
}

static Answer draw(Sampler *base, GRand *random, const Budget *budget, void **program,
                   GError **error)
{
    DissentSampler *self = (DissentSampler *)base;
    Budget patient = {.deadline = budget->deadline, .cancelled = budget->cancelled};
    for (int tries = 0; !self->all_cleared; tries++) {
        int suspect = tries < SUSPECTS_PER_DRAW ? choose_suspect(self, random) : ANY_EXAMPLE;
        Answer answer =
            self->checker->find_witness(self->checker, suspect, &patient, program, error);
        if (answer != ANSWER_NONE)
            return answer;
        if (suspect == ANY_EXAMPLE)
            self->all_cleared = true;
        else
            self->cleared[suspect] = true;
    }
    return self->synthesizer->solve(self->synthesizer, budget, program, error);
}

static void free_sampler(Sampler *base)
{
    DissentSampler *self = (DissentSampler *)base;
    self->checker->free(self->checker);
    self->synthesizer->free(self->synthesizer);
    g_free(self->cleared);
    g_free(self);
}

Sampler *dissent_sampler_new(const RepselTask *task, const void *space,
                             const RepselOptions *options, GError **error)
{
    Checker *checker = task->domain->checker_new(task, space, options, error);
    if (!checker)
        return NULL;
    Synthesizer *synthesizer = task->domain->synthesizer_new(task, space, options, error);
    if (!synthesizer) {
        checker->free(checker);
        return NULL;
    }
    DissentSampler *self = g_new(DissentSampler, 1);
    *self = (DissentSampler){.base = {constrain, draw, free_sampler},
                             .checker = checker,
                             .synthesizer = synthesizer,
                             .n_examples = task->n_examples,
                             .cleared = g_new0(bool, task->n_examples)};
    return &self->base;
}
