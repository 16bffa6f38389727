#include "belief.h"
#include "view.h"

#include <math.h>

static bool is_by_vote(const RepselPlan *plan)
{
    return g_strcmp0(plan->predictor, "committee") == 0;
}

/* A damaged recording may speak of a network in a domain that has none. */
bool belief_is_networks(const RepselState *state)
{
    return state->p_true && isnan(state->last->programs) && !is_by_vote(&state->last->plan) &&
           view_of(state->task)->neighbours;
}

bool belief_is_committees(const RepselState *state)
{
    return isnan(state->last->programs) && is_by_vote(&state->last->plan);
}

const char *belief_method(const RepselPlan *plan)
{
    return is_by_vote(plan) ? "committee" : "nn";
}

static int count_votes(float probability, int voters)
{
    return (int)lroundf(probability * (float)voters);
}

Phrase belief_brief(const RepselState *state, float probability)
{
    if (!state->committee)
        return phrase_percent(probability);
    int voters = state->committee->n_members;
    Phrase votes;
    g_snprintf(votes.text, sizeof votes.text, "%d/%d", count_votes(probability, voters), voters);
    return votes;
}

char *belief_votes(const RepselTask *task, float probability, int voters)
{
    const char *program = repsel_task_terms(task)->program;
    int votes = count_votes(probability, voters);
    if (voters == 1)
        return g_strdup_printf("the committee's one %s %s it", program,
                               votes ? "satisfies" : "fails");
    g_autofree char *share =
        votes == 0        ? g_strdup("none")
        : votes == voters ? g_strdup("all")
                          : g_strdup_printf("%s%d", 2 * votes > voters ? "" : "only ", votes);
    return g_strdup_printf("%s of the committee's %d %ss %s it", share, voters, program,
                           votes <= 1 ? "satisfies" : "satisfy");
}
