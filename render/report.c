#include "report.h"

#include <math.h>

#include "text.h"

static char *describe_refutation(const RepselEvent *end)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "no program in this space (%s)", end->plan.space);
    if (end->reason)
        g_string_append_printf(text, ": %s", end->reason);
    else if (end->plan.wider_space)
        g_string_append_printf(text, "; --space %s is wider", end->plan.wider_space);
    return g_string_free(text, FALSE);
}

char *report_verdict(const RepselState *state)
{
    const RepselEvent *end = state->last;
    switch (end->status) {
    case REPSEL_SOLVED:
        return g_strdup_printf("solved%s%s", end->reason ? "; " : "",
                               end->reason ? end->reason : "");
    case REPSEL_UNSATISFIABLE:
        return state->task->contradiction || end->n_conflicting
                   ? g_strdup_printf("no program at all: %s", end->reason)
                   : describe_refutation(end);
    case REPSEL_TIMEOUT:
        return g_strdup(repsel_state_solution(state) || state->last->seconds.prove > 0
                            ? "time ran out before the proof was done"
                            : "time ran out; whether a program exists is unknown");
    case REPSEL_RUNNING:
        return g_strdup("cut short before the end of the run");
    case REPSEL_UNKNOWN:
        return g_strdup_printf("no answer: %s", end->reason);
    default:
        return g_strdup(repsel_status_name(end->status));
    }
}

char *report_subset(const RepselState *state)
{
    const int *counts = state->n_by_origin;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d selected", counts[REPSEL_BY_METHOD]);
    if (counts[REPSEL_BY_HAND])
        g_string_append_printf(text, " + %d by hand", counts[REPSEL_BY_HAND]);
    if (counts[REPSEL_BY_COUNTEREXAMPLE])
        g_string_append_printf(
            text, " + %s", phrase_count(counts[REPSEL_BY_COUNTEREXAMPLE], "counterexample").text);
    if (counts[REPSEL_BY_STALL])
        g_string_append_printf(text, " + %d after stalls", counts[REPSEL_BY_STALL]);
    if (counts[REPSEL_BY_WITNESS])
        g_string_append_printf(text, " + %d from witnesses", counts[REPSEL_BY_WITNESS]);
    return g_string_free(text, FALSE);
}

void report_append_program(GString *text, const RepselEvent *event)
{
    g_auto(GStrv) lines = g_strsplit(event->program_text, "\n", -1);
    for (char **line = lines; line[0] && line[1]; line++) {
        g_autofree char *printable = text_printable(*line);
        g_string_append_printf(text, "%s\n", printable);
    }
}

char *report_proof(const RepselState *state)
{
    const RepselEvent *last = state->last;
    if (!last->representative)
        return NULL;
    return g_strdup_printf("%s representative among %s%s",
                           last->representative == REPSEL_YES ? "proved" : "not", last->scope,
                           last->irreducible == REPSEL_YES ? ", and none of it can go" : "");
}

static void show_open_holes(GString *text, const RepselState *state)
{
    const RepselEvent *end = state->last;
    if (end->determined == REPSEL_YES)
        g_string_append(text, "# the table determines every hole\n");
    for (int k = 0; k < end->n_open_holes; k++) {
        const RepselOpenHole *hole = &end->open_holes[k];
        g_autofree char *name = text_printable(hole->name);
        g_string_append_printf(text, "# undetermined: %s can be %s or %s\n", name, hole->texts[0],
                               hole->texts[1]);
    }
}

/* As a compiler cites lines, so that an editor can go to them. */
static void cite_row(GString *text, const RepselTask *task, int row)
{
    const RepselSketch *sketch = task->data;
    g_auto(GStrv) cells = repsel_sketch_cells(task, row);
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s:%d:", task->files[1].path, sketch->lines[row]);
    for (int c = 0; c < sketch->n_columns; c++)
        g_string_append_printf(line, "%s %s = %s", c ? "," : "", sketch->columns[c], cells[c]);
    g_autofree char *printable = text_printable(line->str);
    g_string_append_printf(text, "%s\n", printable);
}

static void cite_rows(GString *text, const char *title, const RepselTask *task, const int *rows,
                      int count)
{
    if (count)
        g_string_append_printf(text, "# %s:\n", title);
    for (int k = 0; k < count; k++)
        cite_row(text, task, rows[k]);
}

static void show_conflict(GString *text, const RepselState *state)
{
    const RepselTask *task = state->task;
    const RepselEvent *end = state->last;
    if (!end->n_conflicting || task->n_files < 2)
        return;
    cite_rows(text, "no program fits all of", task, end->conflict, end->n_conflicting);
    cite_rows(text, "a program fits every row but", task, end->suspects, end->n_suspects);
    const RepselSketch *sketch = task->data;
    for (int c = 0; c < sketch->n_columns && !end->n_suspects; c++)
        if (!sketch->used[c]) {
            g_autofree char *name = text_printable(sketch->columns[c]);
            g_string_append_printf(text,
                                   "# the column '%s' is unused: a constant that is meant for it "
                                   "but named otherwise is taken as a hole\n",
                                   name);
        }
}

static void show_witness(GString *text, const RepselState *state)
{
    const RepselTask *task = state->task;
    const RepselTerms *terms = repsel_task_terms(task);
    int example = state->witness->wrong[0];
    g_autofree char *input = repsel_task_describe(task, example);
    g_autofree char *printable = text_printable(input);
    g_string_append_printf(text, "# this %s fits the subset, but has %s %s and not %s:\n",
                           terms->program, printable, terms->outputs[!task->outputs[example]],
                           terms->outputs[task->outputs[example]]);
    report_append_program(text, state->witness);
}

static void list_subset(GString *text, const RepselState *state)
{
    const RepselTask *task = state->task;
    for (int k = 0; k < state->n_subset; k++) {
        RepselPick pick = state->subset[k];
        if (task->n_files > 1) {
            cite_row(text, task, pick.example);
            continue;
        }
        g_autofree char *input = repsel_task_describe(task, pick.example);
        g_autofree char *printable = text_printable(input);
        g_string_append_printf(text, "%s\t%s", printable,
                               repsel_task_terms(task)->outputs[task->outputs[pick.example]]);
        if (!isnan(pick.probability))
            g_string_append_printf(text, "\t%.3f", pick.probability);
        g_string_append_c(text, '\n');
    }
}

char *report_text(const RepselState *state)
{
    const RepselTask *task = state->task;
    const RepselEvent *end = state->last;
    g_autofree char *path = text_printable(task->path);
    g_autofree char *subset = report_subset(state);
    g_autofree char *verdict = report_verdict(state);
    g_autofree char *reading = text_printable(task->reading);
    g_autofree char *safe_verdict = text_printable(verdict);

    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "# %s: %s\n", path, reading);
    g_string_append_printf(text, "# %s: %d of %s (%s)\n", end->plan.method, state->n_subset,
                           phrase_count(task->n_examples, repsel_task_terms(task)->example).text,
                           subset);
    g_string_append_printf(text, "# %s, after %s\n", safe_verdict,
                           phrase_seconds(end->seconds.total).text);
    g_autofree char *proof = report_proof(state);
    if (proof)
        g_string_append_printf(text, "# %s\n", proof);
    show_open_holes(text, state);
    show_conflict(text, state);
    const RepselEvent *solution = repsel_state_solution(state);
    if (solution && solution->cost >= 0)
        g_string_append_printf(text, "# cost %d\n", solution->cost);
    if (solution)
        report_append_program(text, solution);
    if (end->representative == REPSEL_NO)
        show_witness(text, state);
    else if (end->status == REPSEL_SELECTED && !g_str_equal(end->plan.method, "given"))
        list_subset(text, state);
    return g_string_free(text, FALSE);
}
