/* An incremental SAT solver. Encodings are written against this header alone. */
#pragma once

#include "budget.h"

/* A literal, as in DIMACS: a variable's number, negative for its negation. Variable 1 is always
 * true, so an encoder can treat constants like any other literal. */
typedef int Lit;
enum { LIT_TRUE = 1, LIT_FALSE = -1 };

typedef struct Solver Solver;

/* `backend` names one of the back ends; NULL takes the default. */
Solver *solver_new(const char *backend, guint32 seed, GError **error);
void solver_free(Solver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)

/* Forgets every variable and clause, which costs less than a new solver. */
void solver_clear(Solver *solver);

Lit solver_fresh(Solver *solver);

/* Requires one of the literals to hold. Constants are folded before the back end sees them. */
void solver_add(Solver *solver, const Lit *lits, int count);
#define CLAUSE(solver, ...) \
    solver_add(solver, (const Lit[]){__VA_ARGS__}, G_N_ELEMENTS(((const Lit[]){__VA_ARGS__})))

/* Searches for an assignment in which the assumptions hold. They bind this call only. */
Answer solver_solve(Solver *solver, const Lit *assumptions, int count, const Budget *budget,
                    GError **error);

/* The literal's value in the assignment that the last ANSWER_FOUND stands for. */
bool solver_value(const Solver *solver, Lit lit);
