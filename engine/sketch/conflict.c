/* A conflict is a set of rows that no program fits, and mostly holds good rows with the bad. To
 * tell them apart, conflicts are set aside until a program fits what is left. Those of their rows
 * that it cannot be made to fit are the suspects. */
#include "sketch/conflict.h"

#include "random.h"
#include "sketch/prover.h"

enum {
    MOST_TO_SHRINK = 200, /* from a larger subset, it is quicker to find a conflict anew */
    MOST_CONFLICTS = 10,  /* of rows: with more, the sketch is likelier to be at fault */
    MOST_ROUNDS = 400,
    PATIENCE = 100000,
};

typedef struct {
    Prover *prover;
    Budget budget;
    GRand *random;
    int n_rows;
    bool *aside; /* by row */
    bool *holds; /* by row: under the latest program */
    int rounds;  /* that are left */
} Inquiry;

/* At random, of the rows that are not set aside; -1 if there is none. */
static int find_mistake(Inquiry *inquiry, const Filling *program)
{
    evaluator_run(inquiry->prover->problem->evaluator, program->values, 0, inquiry->n_rows,
                  inquiry->holds);
    g_autoptr(GArray) wrong = g_array_new(FALSE, FALSE, sizeof(int));
    for (int row = 0; row < inquiry->n_rows; row++)
        if (!inquiry->holds[row] && !inquiry->aside[row])
            g_array_append_val(wrong, row);
    return wrong->len
               ? g_array_index(wrong, int, random_between(inquiry->random, 0, wrong->len - 1))
               : -1;
}

/* CEGIS on the rows that are not set aside. On ANSWER_NONE, the prover's rows conflict. */
static Answer fit_the_rest(Inquiry *inquiry)
{
    while (inquiry->rounds-- > 0) {
        g_autoptr(Filling) program = NULL;
        Answer answer = prover_find(inquiry->prover, (Goal){}, &inquiry->budget, &program, NULL);
        int mistake = program ? find_mistake(inquiry, program) : -1;
        if (mistake < 0)
            return answer;
        prover_add(inquiry->prover, mistake);
    }
    return ANSWER_STALLED;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Sets aside as few of the prover's rows, which conflict, as still do, and returns them. */
static GArray *take_conflict(Inquiry *inquiry)
{
    Prover *prover = inquiry->prover;
    g_autoptr(GArray) all = g_array_copy(prover->rows);
    GArray *conflict = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint k = 0; k < all->len; k++) {
        int row = g_array_index(all, int, k);
        prover_remove(prover, row);
        if (prover_find(prover, (Goal){}, &inquiry->budget, NULL, NULL) != ANSWER_NONE) {
            prover_add(prover, row);
            g_array_append_val(conflict, row);
            inquiry->aside[row] = true;
        }
    }
    for (guint k = 0; k < all->len; k++) {
        int row = g_array_index(all, int, k);
        (inquiry->aside[row] ? prover_remove : prover_add)(prover, row);
    }
    g_array_sort(conflict, compare_ints);
    return conflict;
}

/* Keeps aside only the rows that the latest program fails, and returns them. */
static GArray *readmit(Inquiry *inquiry)
{
    GArray *failed = g_array_new(FALSE, FALSE, sizeof(int));
    for (int row = 0; row < inquiry->n_rows; row++)
        if ((inquiry->aside[row] = !inquiry->holds[row]))
            g_array_append_val(failed, row);
    return failed;
}

/* Rows without which a program fits all the others; NULL if it takes too many, or too long. */
static GArray *find_suspects(Inquiry *inquiry)
{
    Answer answer;
    for (int found = 1; (answer = fit_the_rest(inquiry)) == ANSWER_NONE; found++) {
        if (found == MOST_CONFLICTS)
            return NULL;
        g_array_unref(take_conflict(inquiry));
    }
    if (answer != ANSWER_FOUND)
        return NULL;
    /* The program may fail a good row just because it was never shown it. */
    g_autoptr(GArray) doubted = readmit(inquiry);
    GArray *suspects = g_array_copy(doubted);
    for (guint k = 0; k < doubted->len && suspects->len > 1; k++) {
        int row = g_array_index(doubted, int, k);
        if (!inquiry->aside[row])
            continue;
        inquiry->aside[row] = false;
        if (fit_the_rest(inquiry) == ANSWER_FOUND) {
            g_array_unref(suspects);
            suspects = readmit(inquiry);
        } else {
            inquiry->aside[row] = true;
            prover_remove(inquiry->prover, row);
        }
    }
    return suspects;
}

/* "line 3", "lines 3, 17 and 20" */
static void append_lines(GString *text, const Problem *problem, const int *rows, int count)
{
    g_string_append(text, count == 1 ? "line" : "lines");
    for (int k = 0; k < count; k++)
        g_string_append_printf(text, "%s %d",
                               k == 0          ? ""
                               : k < count - 1 ? ","
                                               : " and",
                               problem->table->lines[rows[k]]);
}

static char *word_reason(const RepselTask *task, const RepselEvent *end)
{
    if (!end->n_conflicting)
        return g_strdup("the sketch's assertions contradict each other, whatever the table holds");
    GString *text = g_string_new(NULL);
    append_lines(text, task->data, end->conflict, end->n_conflicting);
    g_string_append_printf(text, " of %s %s", task->files[1].path,
                           end->n_conflicting == 1 ? "conflicts with the sketch" : "conflict");
    int others = task->n_examples - end->n_suspects;
    if (end->n_suspects && others) {
        g_string_append(text, "; without ");
        append_lines(text, task->data, end->suspects, end->n_suspects);
        g_string_append_printf(text,
                               others == 1 ? ", a program fits the other row"
                                           : ", a program fits the other %d rows",
                               others);
    }
    const Problem *problem = task->data;
    if (problem->doubt)
        g_string_append_printf(text, "; %s", problem->doubt);
    return g_string_free(text, FALSE);
}

static int *take_ints(GArray *array, int *count)
{
    *count = (int)array->len;
    return (int *)g_array_free(array, FALSE);
}

static void inquire(Inquiry *inquiry, const RepselState *state, RepselEvent *end)
{
    if (state->n_subset <= MOST_TO_SHRINK)
        for (int k = 0; k < state->n_subset; k++)
            prover_add(inquiry->prover, state->subset[k].example);
    else if (fit_the_rest(inquiry) != ANSWER_NONE)
        return;
    end->conflict = take_ints(take_conflict(inquiry), &end->n_conflicting);
    GArray *suspects = end->n_conflicting ? find_suspects(inquiry) : NULL;
    if (suspects)
        end->suspects = take_ints(suspects, &end->n_suspects);
    end->reason = word_reason(state->task, end);
}

void sketch_explain(const RepselState *state, const RepselOptions *options, const Budget *budget,
                    RepselEvent *end)
{
    int n_rows = state->task->n_examples;
    g_autoptr(Prover) prover = prover_new(state->task->data, options, NULL);
    g_autoptr(GRand) random = random_new(options->seed, STREAM_COUNTEREXAMPLES);
    g_autofree bool *aside = g_new0(bool, n_rows), *holds = g_new(bool, n_rows);
    Inquiry inquiry = {prover, *budget, random, n_rows, aside, holds, MOST_ROUNDS};
    inquiry.budget.conflicts = PATIENCE;
    if (prover)
        inquire(&inquiry, state, end);
}
