/* How clauses and symbols lead from the conjecture to the axioms, after Hoder and Voronkov's SInE.
 * A clause is taken to define its rarest symbols. */
#pragma once

#include "precedence/problem.h"

typedef struct {
    int clauses;  /* that hold it */
    int defining; /* those in which no symbol is rarer */
    int distance; /* from the conjecture, which is at 1; 0 if it is far or not reached */
    int height;   /* of the chain of definitions beneath it */
} SymbolRelevance;

typedef struct {
    SymbolRelevance *symbols;
    int *distances; /* by clause */
} Relevance;

Relevance relevance_of(const RepselProblem *problem);
void relevance_clear(Relevance *relevance);
