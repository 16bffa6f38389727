#include "recording/sequence.h"

#include "error.h"

static const char *fault_in_order(const RepselState *state, const RepselEvent *event)
{
    if ((event->kind == REPSEL_STARTED) != (state->n_events == 0))
        return "a run has one \"started\" event, which comes first";
    if (state->last && state->last->kind == REPSEL_FINISHED && event->kind != REPSEL_EDITED)
        return "the run has already finished";
    if (event->kind == REPSEL_COUNTEREXAMPLE && !(state->candidate && state->candidate->n_wrong))
        return "a counterexample comes before any wrong candidate";
    return NULL;
}

static const char *fault_in_members(const RepselEvent *event)
{
    RepselEventKind kind = event->kind;
    if ((kind == REPSEL_FINISHED) != (event->status != REPSEL_RUNNING))
        return "the \"finished\" event has a status, and no other has";
    if ((kind == REPSEL_PICKED || kind == REPSEL_COUNTEREXAMPLE) && !event->n_picks)
        return "\"picks\" is missing";
    if (kind == REPSEL_DROPPED && !event->n_dropped)
        return "\"dropped\" is missing";
    if ((kind == REPSEL_CANDIDATE || kind == REPSEL_WITNESS) &&
        !(event->program_json && event->program_text))
        return "\"program\" or its \"text\" is missing";
    if (kind == REPSEL_WITNESS && !event->n_wrong)
        return "the witness gets nothing wrong";
    if (kind == REPSEL_PROVED && event->representative != REPSEL_YES)
        return "the proof does not say \"representative\"";
    return event->representative && !event->scope ? "\"scope\" is missing" : NULL;
}

static const char *fault_in_subset(const RepselState *state, const RepselEvent *event)
{
    g_autofree bool *moved = g_new0(bool, state->task->n_examples);
    for (int k = 0; k < event->n_picks; k++) {
        int example = event->picks[k].example;
        if (state->position[example] >= 0 || moved[example])
            return "an example is picked twice";
        moved[example] = true;
    }
    for (int k = 0; k < event->n_dropped; k++) {
        int example = event->dropped[k];
        if (state->position[example] < 0 || moved[example])
            return "an example is dropped that is not in the subset";
        moved[example] = true;
    }
    return NULL;
}

/* Of the state after the event. */
static const char *fault_in_claims(const RepselState *state)
{
    const RepselEvent *event = state->last;
    if (event->status == REPSEL_SOLVED && !repsel_state_solution(state))
        return "the run is called solved, but no candidate fits";
    if (event->representative == REPSEL_NO && !state->witness)
        return "the subset is called not representative, but there is no witness";
    bool needs_reason = event->status == REPSEL_UNKNOWN ||
                        (event->status == REPSEL_UNSATISFIABLE && state->task->contradiction);
    return needs_reason && !event->reason ? "\"reason\" is missing" : NULL;
}

bool sequence_follow(RepselState *state, RepselEvent *event, GError **error)
{
    const char *fault = fault_in_order(state, event);
    fault = fault ? fault : fault_in_members(event);
    fault = fault ? fault : fault_in_subset(state, event);
    if (!fault) {
        repsel_state_apply(state, event);
        fault = fault_in_claims(state);
    }
    return !fault || fail(error, REPSEL_ERROR_INPUT, "%s", fault);
}
