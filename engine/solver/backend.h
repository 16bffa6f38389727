/* What a SAT library must supply to stand behind solver.h. It never sees a constant literal. */
#pragma once

#include "solver/solver.h"

typedef struct {
    void *(*create)(guint32 seed);
    void (*clear)(void *self);
    void (*destroy)(void *self);
    void (*add)(void *self, const Lit *lits, int count);
    Answer (*solve)(void *self, const Lit *assumptions, int count, const Budget *budget,
                    GError **error);
    bool (*value)(void *self, int variable);
} Backend;

extern const Backend cadical_backend, z3_backend;
