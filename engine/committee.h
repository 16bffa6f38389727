/* A predictor that needs no training: a few programs that fit the subset, and vote. An example's
 * probability is the share of them that satisfy it, which is the paper's Claim 3 by sampling. */
#pragma once

#include "domain.h"

typedef struct Committee Committee;

/* Does no solving until it is first updated, and then keeps to whatever `budget` holds. One that
 * `leads` the run works harder, since selection ends on its word. The arguments must outlive it. */
Committee *committee_new(const RepselTask *task, const void *space, const RepselOptions *options,
                         const Budget *budget, bool leads);
/* Frees the committee when it is freed. It predicts nothing while there are no members. */
Predictor *committee_predictor(Committee *committee);

int committee_size(const Committee *committee);
/* ANSWER_FOUND for as long as members can be replaced, and then why not. ANSWER_NONE means that no
 * program fits the subset. */
Answer committee_answer(const Committee *committee, GError **error);
/* Lists the members in the event, if they have changed since the last call. */
void committee_report(Committee *committee, RepselEvent *event);
