/* The panes that show what a problem says. */
#pragma once

#include "docket.h"
#include "scroll.h"

/* Those that hold the symbol, which is lit in them; or with -1, all. */
void clause_panes_clauses(Scene *scene, Box box, const Docket *docket, int symbol, Scroll *scroll);
/* The rules that the order makes of the equations, and the goal at each step. The problem must be
 * one that repsel_problem_rewrite takes. */
void clause_panes_rewriting(Scene *scene, Box box, const Docket *docket, OrderName order);
/* The problem must be one that repsel_problem_outline takes. */
void clause_panes_graph(Scene *scene, Box box, const Docket *docket);
