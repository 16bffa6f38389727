/* A list of problems with the attempts that were collected on them. */
#pragma once

#include "precedence/samples.h"

/* `samples` holds only those of this very problem, and is the visitor's to keep a reference to. */
typedef void (*Visit)(const RepselProblem *problem, const char *name, int index, GArray *samples,
                      void *data);

typedef struct Study Study;

Study *study_open(const RepselStudy *options, GError **error);
void study_close(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_close)

int study_size(const Study *study);

/* Reads the problems, or only those that react, and visits each from one of several threads. Stops
 * at the first that cannot be read, or when cancelled. */
bool study_visit(Study *study, bool only_reacting, Visit visit, void *data, GError **error);
/* For a visitor that cannot go on. Takes over the error. */
void study_fail(Study *study, GError *error);
