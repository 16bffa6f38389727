/* Grows the subset: by the run's method at first, then by whatever CEGIS asks for. */
#pragma once

#include "domain.h"

typedef struct Selector Selector;

/* Whether the domain has what the method, a known one, needs. */
bool selector_offers(const RepselDomain *domain, const char *method);

/* Fills in the plan's method, predictor, threshold and reach. The arguments must outlive it. */
Selector *selector_new(const RepselTask *task, const NamedSpace *space,
                       const RepselOptions *options, const Budget *budget, RepselPlan *plan,
                       GError **error);
void selector_free(Selector *selector);

/* Starts from the state's subset, less the examples that are now taken out by hand. The method
 * passes over those, and those that the state withholds. */
void selector_resume(Selector *selector, const RepselState *state, const int *removed, int count);

/* Whether it picks by exact counts. */
bool selector_is_exact(const Selector *selector);

/* Starts the committee, if the run has one that is yet to start, and tells whether it did. */
bool selector_convene(Selector *selector);
/* Adds the method's next picks. False once it has no more. */
bool selector_pick(Selector *selector);
/* ANSWER_FOUND, unless the method rests on a solver and that has had another answer. */
Answer selector_answer(const Selector *selector, GError **error);
/* Adds up to `count` examples, each the most surprising given those before it. Stops early if
 * the budget says so. */
void selector_add_surprising(Selector *selector, int count, RepselOrigin origin,
                             const Budget *budget);
void selector_add(Selector *selector, const int *examples, int count, RepselOrigin origin);

/* Moves into the event the picks and predictions made since the last call. */
void selector_report(Selector *selector, RepselEvent *event);
