#include "custom/query.h"
#include "error.h"
#include "random.h"

typedef struct {
    Checker checker;
    const RepselTask *task;
    bool *chosen; /* by example */
    GRand *random;
    bool is_solvable; /* some program is known to pass every example */
} Refuter;

static void set(Checker *self, int example, bool chosen)
{
    ((Refuter *)self)->chosen[example] = chosen;
}

static Answer find_witness(Checker *self, int suspect, const Budget *budget, void **program,
                           GError **error)
{
    Refuter *refuter = (Refuter *)self;
    int count = refuter->task->n_examples;
    g_autofree int *examples = g_new(int, count);
    g_autofree int *suspects = g_new(int, count);
    RepselQuery query = {.examples = examples, .suspects = suspects, .random = refuter->random};
    for (int e = 0; e < count; e++)
        if (refuter->chosen[e])
            examples[query.n_examples++] = e;
        else if (suspect == ANY_EXAMPLE || suspect == e)
            suspects[query.n_suspects++] = e;
    Answer answer =
        query.n_suspects ? query_ask(refuter->task, query, budget, program, error) : ANSWER_NONE;
    if (answer != ANSWER_NONE || suspect != ANY_EXAMPLE || refuter->is_solvable)
        return answer;

    /* There is also no witness when nothing fits the subset, and that proves nothing of use. */
    query.n_suspects = 0;
    answer = query_ask(refuter->task, query, budget, NULL, error);
    refuter->is_solvable = answer == ANSWER_FOUND;
    self->is_vacuous = answer == ANSWER_NONE;
    return refuter->is_solvable ? ANSWER_NONE : answer;
}

static void refuter_free(Checker *self)
{
    Refuter *refuter = (Refuter *)self;
    g_free(refuter->chosen);
    g_rand_free(refuter->random);
    g_free(refuter);
}

Checker *custom_checker_new(const RepselTask *task, const void *, const RepselOptions *options,
                            GError **error)
{
    const Custom *custom = task->data;
    if (!custom->callbacks.find_witness)
        return fail_null(error, REPSEL_ERROR_LIMIT,
                         "the %s domain has no find_witness, so it can prove nothing of a subset",
                         task->domain->terms.name);
    Refuter *refuter = g_new(Refuter, 1);
    *refuter = (Refuter){.checker = {.set = set,
                                     .find_witness = find_witness,
                                     .free = refuter_free,
                                     .scope = custom->scope},
                         .task = task,
                         .chosen = g_new0(bool, task->n_examples),
                         .random = random_new(options->seed, STREAM_SYNTHESIS)};
    return &refuter->checker;
}
