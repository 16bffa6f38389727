/* A problem in clause normal form. Equal terms are one, and each clause has its own variables. */
#pragma once

#include "precedence/source.h"

enum { HEAD_VARIABLE = -1, HEAD_EQUALITY = -2 }; /* any other head is a symbol's index */

/* An atom is a term too. Arguments come before the terms that have them. */
typedef struct {
    int head;
    int first, arity; /* in `arguments` */
} Term;

typedef struct {
    int atom;
    bool positive;
} Literal;

typedef enum { ROLE_AXIOM, ROLE_HYPOTHESIS, ROLE_CONJECTURE, ROLES } Role;

typedef struct {
    Role role;
    int first, n_literals;   /* in `literals`; $true and $false are left out */
    int first_term, n_terms; /* those that it is the first to have, its variables among them */
} Clause;

typedef struct {
    GArray *symbols; /* of RepselSymbols, as they first occur, with names and arities only */
    GArray *terms, *arguments, *literals, *clauses;
    /* A prover may find other symbols in the file than these: one is spelled in two ways, or an
     * include leaves formulas out. */
    bool reads_otherwise;
    char *vampire_listing; /* of its symbols, once it has been asked; set atomically */
} Cnf;

/* For a source with no fof in it. */
Cnf *cnf_parse(const Source *source, GError **error);
void cnf_free(Cnf *cnf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cnf, cnf_free)

static inline const Term *cnf_term(const Cnf *cnf, int term)
{
    return &g_array_index(cnf->terms, Term, term);
}

static inline int cnf_argument(const Cnf *cnf, const Term *term, int place)
{
    return g_array_index(cnf->arguments, int, term->first + place);
}

static inline Literal cnf_literal(const Cnf *cnf, const Clause *clause, int place)
{
    return g_array_index(cnf->literals, Literal, clause->first + place);
}
