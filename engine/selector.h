/* Grows the subset: by the run's method at first, then by whatever CEGIS asks for. */
#pragma once

#include "domain.h"

typedef struct Selector Selector;

/* Fills in the plan's method, threshold and reach. The options and the plan must outlive it. */
Selector *selector_new(const RepselTask *task, const NamedSpace *space,
                       const RepselOptions *options, RepselPlan *plan, GError **error);
void selector_free(Selector *selector);

/* Starts from the state's subset, less the examples that are now taken out by hand. The method
 * passes over those, and those that the state withholds. */
void selector_resume(Selector *selector, const RepselState *state, const int *removed, int count);

/* Whether it picks by exact counts. */
bool selector_is_exact(const Selector *selector);

/* Adds the method's next picks. False once it has no more. */
bool selector_pick(Selector *selector);
/* Adds up to `count` examples, each the most surprising given those before it. Stops early if
 * the budget says so. */
void selector_add_surprising(Selector *selector, int count, RepselOrigin origin,
                             const Budget *budget);
void selector_add(Selector *selector, const int *examples, int count, RepselOrigin origin);

/* Moves into the event the picks and predictions made since the last call. */
void selector_report(Selector *selector, RepselEvent *event);
