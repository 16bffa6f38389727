/* Why no program fits a table. */
#pragma once

#include "budget.h"
#include "repsel.h"

/* As RepselDomain.explain. */
void sketch_explain(const RepselState *state, const RepselOptions *options, const Budget *budget,
                    RepselEvent *end);
