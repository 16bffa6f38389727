/* Words for where a run's probabilities come from: a network, a committee's votes or a count. */
#pragma once

#include "repsel.h"
#include "text.h"

bool belief_is_networks(const RepselState *state);
bool belief_is_committees(const RepselState *state);
/* The method that picks by the plan's predictor. */
const char *belief_method(const RepselPlan *plan);

/* A present probability: "2/16" from a committee, else "13%". */
Phrase belief_brief(const RepselState *state, float probability);
/* "only 2 of the committee's 16 programs satisfy it". Free with g_free. */
char *belief_votes(const RepselTask *task, float probability, int voters);
