/* What the network is told of each node, besides its edges. */
#pragma once

#include "precedence/graph.h"

typedef struct Survey Survey;

/* Works out what the functions below need. The problem must outlive it. */
Survey *survey_new(const RepselProblem *problem);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

typedef struct {
    float values[FEATURES];
} Features;

Features features_of_problem(const Survey *survey);
Features features_of_clause(const Survey *survey, const Clause *clause);
/* For atoms, equalities and variables too. */
Features features_of_term(const Survey *survey, int term);
Features features_of_argument(const Term *term, int place);
Features features_of_symbol(const Survey *survey, int index);
