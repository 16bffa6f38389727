#include "facts.h"

#include <math.h>
#include <string.h>

#include "sketch/spread.h"
#include "text.h"

static Value words(const char *text)
{
    return (Value){g_strdup(text), NAN};
}

static Value figure(double number, Phrase (*phrase)(double))
{
    return (Value){isnan(number) ? NULL : g_strdup(phrase(number).text), number};
}

static Value name_of(const RepselState *state, int example)
{
    return (Value){example < 0 ? NULL : repsel_task_describe(state->task, example), NAN};
}

/* ---- The subset ---- */

static Value examples(const Subject *subject)
{
    return figure(subject->state->task->n_examples, phrase_number);
}

static Value chosen(const Subject *subject)
{
    return figure(subject->state->n_subset, phrase_number);
}

static Value unchosen(const Subject *subject)
{
    return figure(subject->state->task->n_examples - subject->state->n_subset, phrase_number);
}

static Value share(const Subject *subject)
{
    const RepselState *state = subject->state;
    return figure((double)state->n_subset / state->task->n_examples, phrase_percent);
}

static Value counterexamples(const Subject *subject)
{
    return figure(subject->state->n_by_origin[REPSEL_BY_COUNTEREXAMPLE], phrase_number);
}

static Value survivors(const Subject *subject)
{
    return figure(subject->state->last->programs, phrase_number);
}

static Value representative(const Subject *subject)
{
    static const char *const claims[] = {[REPSEL_UNPROVED] = "not proved representative",
                                         [REPSEL_YES] = "representative",
                                         [REPSEL_NO] = "not representative"};
    return words(claims[subject->state->last->representative]);
}

static Value scope(const Subject *subject)
{
    return words(subject->state->last->scope);
}

/* ---- The example in question ---- */

static Value example(const Subject *subject)
{
    return name_of(subject->state, subject->example);
}

static Value output_or_opposite(const Subject *subject, bool opposite)
{
    const RepselTask *task = subject->state->task;
    if (subject->example < 0)
        return words(NULL);
    return words(repsel_task_terms(task)->outputs[task->outputs[subject->example] != opposite]);
}

static Value output(const Subject *subject)
{
    return output_or_opposite(subject, false);
}

static Value opposite(const Subject *subject)
{
    return output_or_opposite(subject, true);
}

/* For a member of the subset, as it was just before it was picked. */
static double probability_of(const Subject *subject)
{
    const RepselState *state = subject->state;
    if (subject->example < 0)
        return NAN;
    int position = state->position[subject->example];
    return position >= 0 ? state->subset[position].probability
                         : repsel_state_probability(state, subject->example);
}

static Value probability(const Subject *subject)
{
    return figure(probability_of(subject), phrase_percent);
}

static Value agreeing(const Subject *subject)
{
    const RepselState *state = subject->state;
    double part = subject->example < 0 ? NAN : repsel_state_probability(state, subject->example);
    return figure(round(part * state->last->programs), phrase_number);
}

/* ---- The predictions ---- */

static Value next(const Subject *subject)
{
    int least_probable = -1;
    repsel_state_surprising(subject->state, &least_probable, 1);
    return name_of(subject->state, least_probable);
}

static Value least(const Subject *subject)
{
    return figure(subject->state->last->least, phrase_percent);
}

static Value threshold(const Subject *subject)
{
    double limit = subject->state->last->plan.threshold;
    return figure(limit > 0 ? limit : NAN, phrase_percent);
}

static Value reach(const Subject *subject)
{
    int distance = subject->state->last->plan.reach;
    return distance > 0 ? figure(distance, phrase_number) : words(NULL);
}

/* ---- The program ---- */

static Value candidates(const Subject *subject)
{
    return figure(subject->state->n_candidates, phrase_number);
}

static Value wrong(const Subject *subject)
{
    const RepselEvent *program = view_program(subject->state);
    return program ? figure(program->n_wrong, phrase_number) : words(NULL);
}

static Value headline(const Subject *subject)
{
    const RepselEvent *program = view_program(subject->state);
    if (!program)
        return words(NULL);
    const char *text = program->program_text + strspn(program->program_text, "# ");
    return (Value){g_strndup(text, strcspn(text, "\n")), NAN};
}

/* ---- Sketches ---- */

static Value members(const Subject *subject)
{
    const RepselEvent *event = subject->state->committee;
    return event ? figure(event->n_members, phrase_number) : words(NULL);
}

static Value count_holes(const RepselState *state, bool only_disputed)
{
    if (!view_has(state->task, LAYER_HOLES))
        return words(NULL);
    g_autoptr(GArray) spreads = spreads_of(state);
    int count = 0;
    for (guint h = 0; h < spreads->len; h++)
        count += !only_disputed || g_array_index(spreads, Spread, h).standing == HOLE_DISPUTED;
    return figure(count, phrase_number);
}

static Value holes(const Subject *subject)
{
    return count_holes(subject->state, false);
}

static Value disputed(const Subject *subject)
{
    return count_holes(subject->state, true);
}

static Value open_holes(const Subject *subject)
{
    const RepselEvent *last = subject->state->last;
    if (last->n_open_holes == 0)
        return words(last->determined == REPSEL_YES ? "none" : NULL);
    GString *names = g_string_new(NULL);
    for (int k = 0; k < last->n_open_holes; k++)
        g_string_append_printf(names, "%s%s", k ? ", " : "", last->open_holes[k].name);
    return (Value){g_string_free(names, FALSE), NAN};
}

static Value conflicting(const Subject *subject)
{
    return figure(subject->state->last->n_conflicting, phrase_number);
}

/* ---- Time ---- */

static Value seconds(const Subject *subject)
{
    return figure(exhibit_seconds(subject->state), phrase_seconds);
}

static Value choosing(const Subject *subject)
{
    return figure(subject->state->last->seconds.select, phrase_seconds);
}

/* Of the compared runs that found a program. */
static Value extreme(const Subject *subject, int sign)
{
    const Moment *best = NULL;
    for (guint k = 0; k < subject->compared->len; k++) {
        const Moment *run = &g_array_index(subject->compared, Moment, k);
        if (run->state->last->status == REPSEL_SOLVED &&
            (!best || sign * exhibit_seconds(run->state) > sign * exhibit_seconds(best->state)))
            best = run;
    }
    return words(best ? best->name : NULL);
}

static Value fastest(const Subject *subject)
{
    return extreme(subject, -1);
}

static Value slowest(const Subject *subject)
{
    return extreme(subject, 1);
}

const Fact fact_table[] = {
    {"examples", examples},
    {"chosen", chosen},
    {"unchosen", unchosen},
    {"share", share},
    {"counterexamples", counterexamples},
    {"survivors", survivors},
    {"representative", representative},
    {"scope", scope},
    {"example", example},
    {"output", output},
    {"opposite", opposite},
    {"probability", probability},
    {"agreeing", agreeing},
    {"next", next},
    {"least", least},
    {"threshold", threshold},
    {"reach", reach},
    {"candidates", candidates},
    {"wrong", wrong},
    {"headline", headline},
    {"members", members},
    {"holes", holes},
    {"disputed", disputed},
    {"open", open_holes},
    {"conflicting", conflicting},
    {"seconds", seconds},
    {"choosing", choosing},
    {"fastest", fastest},
    {"slowest", slowest},
    {},
};

const Fact *fact_named(const char *name, bool of_problem)
{
    for (const Fact *fact = of_problem ? problem_fact_table : fact_table; fact->name; fact++)
        if (g_str_equal(fact->name, name))
            return fact;
    return NULL;
}
