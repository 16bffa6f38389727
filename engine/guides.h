/* Whatever tells a run how surprising each example is: the network or the committee, and exact
 * counts. None is paid for until it is started. */
#pragma once

#include "committee.h"
#include "greedy.h"

/* Fill in the first five, which must outlive it, and leave the rest zero. */
typedef struct {
    const RepselTask *task;
    const NamedSpace *space;
    const RepselOptions *options;
    const Budget *budget;
    RepselPlan *plan;

    Greedy *estimates; /* the network's or the committee's */
    Weights *weights;
    Committee *committee; /* inside `estimates` */
    Greedy *counts;
    const Predictor *counter; /* inside `counts` */
} Guides;

void guides_clear(Guides *guides);

bool guides_start_network(Guides *guides, GError **error);
void guides_start_committee(Guides *guides, bool leads);
bool guides_start_counts(Guides *guides, GError **error);

void guides_observe(Guides *guides, int example);
void guides_withhold(Guides *guides, int example, bool withheld);

/* The best guide that has something to say; NULL if none has. */
Greedy *guides_consult(Guides *guides);
/* The example as a pick, with what the guides make of it. */
RepselPick guides_appraise(Guides *guides, int example, RepselOrigin origin);
/* Whether the task has so many examples that a log cannot afford every detail. */
bool guides_are_brief(const Guides *guides);
/* Puts in the event what has changed since the last call. */
void guides_report(Guides *guides, RepselEvent *event);
