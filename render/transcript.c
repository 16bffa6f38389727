#include "transcript.h"

#include <math.h>

#include "belief.h"
#include "narration.h"
#include "report.h"
#include "text.h"
#include "timeline.h"
#include "view.h"

/* A list that is read aloud must be short. */
enum { MOST_NEXT = 3, MOST_LISTED = 10 };

static void append_printable(GString *text, const char *raw)
{
    g_autofree char *printable = text_printable(raw);
    g_string_append(text, printable);
}

/* "(3,7) is ink". Every row of a table is to be satisfied, so its cells say it all. */
static void append_example(GString *text, const RepselTask *task, int example)
{
    g_autofree char *name = view_describe(task, example);
    append_printable(text, name);
    if (!view_of(task)->tabular)
        g_string_append_printf(text, " is %s",
                               repsel_task_terms(task)->outputs[task->outputs[example]]);
}

/* Ends the line with the first few of the examples. */
static void append_examples(GString *text, const RepselTask *task, const int *examples, int count)
{
    for (int k = 0; k < MIN(count, MOST_LISTED); k++)
        append_example(g_string_append(text, k ? "; " : ""), task, examples[k]);
    if (count > MOST_LISTED)
        g_string_append_printf(text, "; and %d more", count - MOST_LISTED);
    g_string_append(text, ".\n");
}

static void append_headline(GString *text, const RepselState *state)
{
    g_autofree char *sentence = narrate(state);
    g_string_append_printf(text, "Step %d, %s: ", state->n_events - 1,
                           phase_name(phase_of(state->last)));
    append_printable(text, sentence);
    g_string_append_c(text, '\n');
}

static void append_counts(GString *text, const RepselState *state)
{
    const RepselTerms *terms = repsel_task_terms(state->task);
    g_autofree char *subset = report_subset(state);
    g_string_append_printf(text, "Chosen: %d of %s (%s).\n", state->n_subset,
                           phrase_count(state->task->n_examples, terms->example).text, subset);
    if (!isnan(state->last->programs))
        g_string_append_printf(text, "Surviving %ss: %s.\n", terms->program,
                               phrase_number(state->last->programs).text);
}

/* Of a lone pick, as they stood when it was judged. */
static void append_neighbours(GString *text, const RepselState *state)
{
    int focus = view_focus(state);
    if (focus < 0 || !belief_is_networks(state))
        return;
    g_autoptr(GArray) seen = view_of(state->task)->consulted(state, focus, state->position[focus]);
    g_string_append_printf(
        text, "The network saw %s near it%s",
        phrase_count((int)seen->len, repsel_task_terms(state->task)->example).text,
        seen->len ? ": " : "");
    append_examples(text, state->task, (int *)seen->data, (int)seen->len);
}

/* The headline gives only the line of a row. */
static void append_table(GString *text, const RepselState *state)
{
    const RepselEvent *last = state->last;
    int focus = view_focus(state);
    if (focus >= 0)
        append_examples(g_string_append(text, "Added: "), state->task, &focus, 1);
    if (last->n_conflicting)
        append_examples(g_string_append(text, "In conflict: "), state->task, last->conflict,
                        last->n_conflicting);
    g_autofree char *holes = view_of(state->task)->tabular->holes_in_words(state);
    if (holes) {
        append_printable(text, holes);
        g_string_append(text, ".\n");
    }
}

static void append_surprising(GString *text, const RepselState *state)
{
    int next[MOST_NEXT];
    int count = repsel_state_surprising(state, next, MOST_NEXT);
    for (int k = 0; k < count; k++) {
        append_example(g_string_append(text, k ? "" : "Next most surprising: "), state->task,
                       next[k]);
        g_string_append_printf(text, ", given %s%s%s",
                               belief_brief(state, repsel_state_probability(state, next[k])).text,
                               state->committee ? " votes" : "", k + 1 < count ? "; " : ".\n");
    }
}

static void append_program(GString *text, const RepselState *state)
{
    const RepselEvent *program = view_program(state);
    if (!program)
        return;
    if (state->witness)
        g_string_append(text, "The witness");
    else
        g_string_append_printf(text, "Candidate %d", state->n_candidates);
    if (program->n_wrong) {
        g_string_append_printf(text, " gets %d wrong%s", program->n_wrong,
                               view_of(state->task)->tabular ? ": " : ". In truth ");
        append_examples(text, state->task, program->wrong, program->n_wrong);
    } else {
        g_string_append(text, " gets none wrong.\n");
    }
    g_string_append_printf(text, "Its %s:\n", repsel_task_terms(state->task)->program);
    const View *view = view_of(state->task);
    g_autofree char *words = view->program_in_words ? view->program_in_words(program) : NULL;
    if (words)
        g_string_append(text, words);
    else
        report_append_program(text, program);
}

char *transcript_step(const RepselState *state)
{
    GString *text = g_string_new(NULL);
    append_headline(text, state);
    append_neighbours(text, state);
    if (view_of(state->task)->tabular)
        append_table(text, state);
    append_counts(text, state);
    if (!state->last->n_conflicting)
        append_surprising(text, state);
    append_program(text, state);
    return g_string_free(text, FALSE);
}

char *transcript_run(const RepselTask *task, const GPtrArray *log)
{
    GString *text = g_string_new(NULL);
    g_autoptr(RepselState) state = repsel_state_new(task);
    for (guint k = 0; k < log->len; k++) {
        repsel_state_apply(state, log->pdata[k]);
        append_headline(text, state);
    }
    return g_string_free(text, FALSE);
}
