/* Adds events up. The run loop, the explorer's cursor and the exports all see a run through this.
 */
#include <math.h>
#include <string.h>

#include "repsel.h"

static void release(RepselState *state)
{
    g_clear_pointer(&state->last, repsel_event_unref);
    g_clear_pointer(&state->candidate, repsel_event_unref);
    g_clear_pointer(&state->witness, repsel_event_unref);
    g_clear_pointer(&state->committee, repsel_event_unref);
    g_clear_pointer(&state->founders, repsel_event_unref);
    g_free(state->p_true);
}

static void rewind_state(RepselState *state)
{
    release(state);
    *state = (RepselState){.task = state->task,
                           .subset = state->subset,
                           .position = state->position,
                           .withheld = state->withheld};
    memset(state->withheld, 0, state->task->n_examples * sizeof *state->withheld);
    for (int e = 0; e < state->task->n_examples; e++)
        state->position[e] = -1;
}

RepselState *repsel_state_new(const RepselTask *task)
{
    RepselState *state = g_new(RepselState, 1);
    *state = (RepselState){.task = task,
                           .subset = g_new(RepselPick, task->n_examples),
                           .position = g_new(int, task->n_examples),
                           .withheld = g_new(bool, task->n_examples)};
    rewind_state(state);
    return state;
}

void repsel_state_free(RepselState *state)
{
    release(state);
    g_free(state->subset);
    g_free(state->position);
    g_free(state->withheld);
    g_free(state);
}

static void drop(RepselState *state, const int *examples, int count)
{
    for (int k = 0; k < count; k++) {
        state->n_by_origin[state->subset[state->position[examples[k]]].origin]--;
        state->position[examples[k]] = -1;
    }
    int kept = 0;
    for (int k = 0; k < state->n_subset; k++)
        if (state->position[state->subset[k].example] >= 0) {
            state->position[state->subset[k].example] = kept;
            state->subset[kept++] = state->subset[k];
        }
    state->n_subset = kept;
}

static void hold(RepselEvent **place, RepselEvent *event)
{
    g_clear_pointer(place, repsel_event_unref);
    *place = event ? repsel_event_ref(event) : NULL;
}

static void withhold(RepselState *state, int example, bool withheld)
{
    state->n_withheld += withheld - state->withheld[example];
    state->withheld[example] = withheld;
}

/* What was found out about the old subset says nothing of the new. */
static void turn_off(RepselState *state, const RepselEvent *edit)
{
    hold(&state->candidate, NULL);
    hold(&state->witness, NULL);
    hold(&state->committee, NULL);
    g_clear_pointer(&state->p_true, g_free);
    for (int k = 0; k < edit->n_dropped; k++)
        withhold(state, edit->dropped[k], true);
}

void repsel_state_apply(RepselState *state, RepselEvent *event)
{
    if (event->kind == REPSEL_EDITED)
        turn_off(state, event);
    for (int k = 0; k < event->n_picks; k++) {
        withhold(state, event->picks[k].example, false);
        state->position[event->picks[k].example] = state->n_subset;
        state->subset[state->n_subset++] = event->picks[k];
        state->n_by_origin[event->picks[k].origin]++;
    }
    if (event->n_predictions && !state->p_true)
        state->p_true = g_new0(float, state->task->n_examples);
    for (int k = 0; k < event->n_predictions; k++)
        state->p_true[event->predictions[k].example] = event->predictions[k].p_true;

    /* An event has no least probability if the committee has lost its last member. */
    if (event->n_members || isnan(event->least))
        hold(&state->committee, event->n_members ? event : NULL);
    if (event->n_members && !state->founders)
        hold(&state->founders, event);

    if (event->n_dropped)
        drop(state, event->dropped, event->n_dropped);
    if (event->kind == REPSEL_CANDIDATE) {
        hold(&state->candidate, event);
        state->n_candidates++;
    }
    if (event->kind == REPSEL_WITNESS || event->kind == REPSEL_PROVED)
        hold(&state->witness, event->kind == REPSEL_WITNESS ? event : NULL);
    hold(&state->last, event);
    state->n_events++;
}

/* Events hold changes and not what they replaced, so going back replays from the start. */
void repsel_state_seek(RepselState *state, RepselEvent *const *log, int count)
{
    if (count < state->n_events)
        rewind_state(state);
    while (state->n_events < count)
        repsel_state_apply(state, log[state->n_events]);
}

const RepselEvent *repsel_state_solution(const RepselState *state)
{
    return state->candidate && state->candidate->n_wrong == 0 ? state->candidate : NULL;
}

float repsel_state_probability(const RepselState *state, int example)
{
    if (!state->p_true)
        return NAN;
    return state->task->outputs[example] ? state->p_true[example] : 1 - state->p_true[example];
}

int repsel_state_surprising(const RepselState *state, int *examples, int most)
{
    int count = 0;
    for (int e = 0; state->p_true && e < state->task->n_examples; e++) {
        if (state->position[e] >= 0 || state->withheld[e])
            continue;
        float probability = repsel_state_probability(state, e);
        int at = count < most ? count++ : most;
        for (; at > 0 && probability < repsel_state_probability(state, examples[at - 1]); at--)
            if (at < most)
                examples[at] = examples[at - 1];
        if (at < most)
            examples[at] = e;
    }
    return count;
}
