/* Which of a candidate's mistakes CEGIS adds: the paper's cegis, rcegis and acegis. */
#pragma once

#include "repsel.h"

typedef struct Chooser Chooser;

/* Fills in the plan's counterexample order. */
Chooser *chooser_new(int n_examples, const RepselOptions *options, RepselPlan *plan,
                     GError **error);
void chooser_free(Chooser *chooser);

/* Cuts the mistakes into `count` equal stretches, and chooses one from each. Free with g_free. */
int *chooser_choose(Chooser *chooser, const RepselEvent *judged, int count);
