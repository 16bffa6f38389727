/* Questions to Z3 about the programs that fit some rows. */
#pragma once

#include "sketch/elimination.h"
#include "solver/watchdog.h"

typedef struct {
    const Problem *problem;
    Formula *formula;
    Z3_context z3;
    Watchdog *watchdog;
    GArray *rows; /* of ints: those that a program must fit */

    guint32 seed;
    Circuit *circuit;         /* if the sketch has only Bools and bit-vectors */
    Elimination *elimination; /* if it is also nearly linear */
    Z3_ast rules;             /* the assertions that mention no column */
    Z3_solver solver; /* holds the rules and the first `n_asserted` rows; NULL until needed */
    guint n_asserted;
    Z3_ast_map stand_ins; /* for the terms that the solver has been asked to assume */
    unsigned work;        /* the solver's limit */
    GHashTable *terms;    /* of rows, by number */
    GPtrArray *scratch;   /* the terms that prover_keep holds */
} Prover;

Prover *prover_new(const Problem *problem, const RepselOptions *options, GError **error);
void prover_free(Prover *prover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prover, prover_free)

void prover_add(Prover *prover, int row);
void prover_remove(Prover *prover, int row);

/* ---- Terms. All last until the next sweep. ---- */

/* Every term that Z3 makes must go through this before Z3 is called again. */
Z3_ast prover_keep(Prover *prover, Z3_ast term);
/* Spares the first `mark` terms of the scratch. */
void prover_sweep(Prover *prover, guint mark);

Z3_ast prover_value(Prover *prover, int constant, const Value *value);
Z3_ast prover_not(Prover *prover, Z3_ast term);
Z3_ast prover_equals(Prover *prover, int constant, const Value *value);
/* For numbers and bit-vectors, which count as unsigned. */
Z3_ast prover_at_most(Prover *prover, Z3_ast low, Z3_ast high);
/* A term with the row's values for the columns. */
Z3_ast prover_at_row(Prover *prover, Z3_ast term, int row);
/* A term with the program's values for the holes that `which` marks, or for all if it is NULL. */
Z3_ast prover_fill(Prover *prover, Z3_ast term, const Filling *program, const bool *which);

/* ---- Questions ---- */

typedef struct {
    const Z3_ast *terms; /* that must hold as well as the rows */
    int count;
    bool *core;   /* optional; on ANSWER_NONE, marks terms that are enough to rule all out */
    bool is_bare; /* leave out the rows and the rules, for which the terms stand */
} Question;

/* On ANSWER_FOUND the caller owns `*found`, if it is wanted, which also has values for the columns.
 * Only a budget of conflicts leads to ANSWER_STALLED. The prover outlasts any answer. */
Answer prover_ask(Prover *prover, Question question, const Budget *budget, Filling **found,
                  GError **error);
/* The same for a goal, which may not need Z3. */
Answer prover_find(Prover *prover, Goal goal, const Budget *budget, Filling **found,
                   GError **error);
