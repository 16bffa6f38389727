/* The inputs that `repsel generate` has no kind for. */
#pragma once

#include <glib.h>

extern const char tariff_sketch[];

/* Random rows of one program of that sketch, nearly all distinct. */
char *inputs_tariff_table(int n_rows, GRand *random);
/* Random clauses in TPTP's CNF, with a symbol for every five of them. */
char *inputs_problem(int n_clauses, GRand *random);
