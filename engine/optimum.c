/* A smallest representative subset, by implicit hitting sets. A subset that holds none of a
 * witness's mistakes is refuted by it, so every representative subset hits each such set of
 * mistakes. The fewest examples that hit those seen so far are thus a lower bound. Either they are
 * representative, and so the optimum, or their witness gives another set to hit. */
#include "error.h"
#include "hitting.h"
#include "run.h"

typedef struct {
    RepselRun *run; /* finds the first upper bound, and then lends its checker and budget */
    int n_examples;
    GPtrArray *mistakes; /* of each witness, as a GArray of ints */
    RepselOptimum *optimum;
    GError **error;
} Quest;

static GArray *examples_where(const Quest *quest, const bool *marks, bool value)
{
    GArray *examples = g_array_new(FALSE, FALSE, sizeof(int));
    for (int e = 0; e < quest->n_examples; e++)
        if (marks[e] == value)
            g_array_append_val(examples, e);
    return examples;
}

/* The subset must have been proved representative. */
static void offer(Quest *quest, const bool *chosen)
{
    g_autoptr(GArray) subset = examples_where(quest, chosen, true);
    GArray *best = quest->optimum->subset;
    if (subset->len < best->len)
        g_array_append_vals(g_array_set_size(best, 0), subset->data, subset->len);
}

/* If the marked examples have a witness, marks all that it gets right. */
static Answer extend_by_witness(Quest *quest, bool *marks)
{
    RepselRun *run = quest->run;
    if (budget_must_stop(&run->budget))
        return ANSWER_STOPPED;
    for (int e = 0; e < quest->n_examples; e++)
        run->checker->set(run->checker, e, marks[e]);
    void *program = NULL;
    Answer answer =
        run->checker->find_witness(run->checker, ANY_EXAMPLE, &run->budget, &program, quest->error);
    if (answer != ANSWER_FOUND)
        return answer;
    run->domain->evaluate(run->task, program, marks);
    run->domain->free_program(program);
    for (int e = 0; e < quest->n_examples; e++)
        marks[e] = marks[e] == run->task->outputs[e];
    return answer;
}

/* Fewer mistakes are harder to hit, so this improves a witness until none of its own can go. */
static Answer sharpen(Quest *quest, bool *right)
{
    for (int e = 0; e < quest->n_examples; e++) {
        if (right[e])
            continue;
        right[e] = true;
        Answer answer = extend_by_witness(quest, right);
        if (answer == ANSWER_NONE)
            right[e] = false;
        else if (answer != ANSWER_FOUND)
            return answer;
    }
    return ANSWER_FOUND;
}

/* Adds a mistake of each witness until there is no other, which gives ANSWER_NONE. */
static Answer certify(Quest *quest, bool *chosen)
{
    for (;;) {
        g_autofree bool *right = g_memdup2(chosen, quest->n_examples);
        Answer answer = extend_by_witness(quest, right);
        if (answer == ANSWER_FOUND)
            answer = sharpen(quest, right);
        if (answer != ANSWER_FOUND)
            return answer;
        GArray *mistakes = examples_where(quest, right, false);
        g_ptr_array_add(quest->mistakes, mistakes);
        chosen[g_array_index(mistakes, int, 0)] = true;
    }
}

static bool close_gap(Quest *quest)
{
    RepselOptimum *optimum = quest->optimum;
    g_autofree bool *chosen = g_new(bool, quest->n_examples);
    Answer answer = ANSWER_NONE;
    while (answer == ANSWER_NONE && !repsel_optimum_is_proved(optimum)) {
        answer = hitting_set(quest->mistakes, quest->n_examples, optimum->at_least,
                             &quest->run->budget, chosen);
        if (answer == ANSWER_NONE)
            optimum->at_least++;
        else if (answer == ANSWER_FOUND && (answer = certify(quest, chosen)) == ANSWER_NONE)
            offer(quest, chosen);
    }
    return answer != ANSWER_FAILED;
}

/* All the examples are representative, and the run may prove that of fewer. */
static bool find_upper_bound(Quest *quest)
{
    for (int e = 0; e < quest->n_examples; e++)
        g_array_append_val(quest->optimum->subset, e);
    for (RepselEvent *event; (event = repsel_run_step(quest->run)); repsel_event_unref(event))
        if (event->kind == REPSEL_WITNESS)
            g_ptr_array_add(quest->mistakes,
                            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)),
                                                event->wrong, event->n_wrong));
    const RepselState *state = quest->run->state;
    if (state->last->status == REPSEL_UNSATISFIABLE)
        return fail(quest->error, REPSEL_ERROR_INPUT, "%s", state->last->reason);
    if (state->last->status == REPSEL_UNKNOWN)
        return fail(quest->error, REPSEL_ERROR_SOLVER, "%s", state->last->reason);
    g_autofree bool *chosen = g_new(bool, quest->n_examples);
    for (int e = 0; e < quest->n_examples; e++)
        chosen[e] = state->position[e] >= 0;
    if (state->last->representative == REPSEL_YES)
        offer(quest, chosen);
    return true;
}

RepselOptimum *repsel_optimum(const RepselTask *task, const RepselOptions *options, GError **error)
{
    RepselOptions own = repsel_options_for_proof(options);
    own.method = "cegis";
    own.minimize = true;
    g_autoptr(RepselRun) run = repsel_run_new(task, &own, error);
    if (!run)
        return NULL;
    g_autoptr(RepselOptimum) optimum = g_new(RepselOptimum, 1);
    *optimum = (RepselOptimum){.at_least = run->space->approach->universal ? task->n_examples : 0,
                               .subset = g_array_new(FALSE, FALSE, sizeof(int))};
    g_autoptr(GPtrArray) mistakes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Quest quest = {run, task->n_examples, mistakes, optimum, error};
    return find_upper_bound(&quest) && close_gap(&quest) ? g_steal_pointer(&optimum) : NULL;
}

void repsel_optimum_free(RepselOptimum *optimum)
{
    g_array_unref(optimum->subset);
    g_free(optimum);
}

bool repsel_optimum_is_proved(const RepselOptimum *optimum)
{
    return optimum->at_least == (int)optimum->subset->len;
}
