#include "precedence/problem.h"

/* How often a term stands in the clauses as they are written, though it is kept once. */
typedef struct {
    int all, in_units, in_conjecture;
} Tally;

static void add(Tally *to, Tally more)
{
    *to = (Tally){to->all + more.all, to->in_units + more.in_units,
                  to->in_conjecture + more.in_conjecture};
}

void count_symbols(Cnf *cnf)
{
    g_autofree Tally *tallies = g_new0(Tally, cnf->terms->len);
    for (guint c = 0; c < cnf->clauses->len; c++) {
        const Clause *clause = &g_array_index(cnf->clauses, Clause, c);
        for (int k = 0; k < clause->n_literals; k++)
            add(&tallies[cnf_literal(cnf, clause, k).atom],
                (Tally){1, clause->n_literals == 1, clause->role == ROLE_CONJECTURE});
    }
    for (int t = (int)cnf->terms->len - 1; t >= 0; t--) {
        const Term *term = cnf_term(cnf, t);
        for (int k = 0; k < term->arity; k++)
            add(&tallies[cnf_argument(cnf, term, k)], tallies[t]);
        if (term->head < 0)
            continue;
        RepselSymbol *symbol = &g_array_index(cnf->symbols, RepselSymbol, term->head);
        symbol->frequency += tallies[t].all;
        symbol->unit_frequency += tallies[t].in_units;
        symbol->conjecture_frequency += tallies[t].in_conjecture;
    }
}
