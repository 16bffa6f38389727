/* A file that names problems, one a line. */
#pragma once

#include "repsel.h"

typedef struct {
    GPtrArray *names; /* as written, once each */
    char *folder;     /* the list's own */
} ProblemList;

/* Passes over blank lines and those that begin with # or %. */
ProblemList *list_load(const char *path, GError **error);
void list_free(ProblemList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProblemList, list_free)

/* A name is sought beside the list, in the current folder, and in $TPTP. */
RepselProblem *list_open(const ProblemList *list, int index, const RepselProver *prover,
                         GError **error);
