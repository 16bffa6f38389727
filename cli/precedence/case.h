/* The one problem that recommend and prove work on. */
#pragma once

#include "json.h"
#include "options.h"

typedef struct {
    RepselProblem *problem;
    char *model; /* the recommender's name */
    float *costs;
} Case;

bool case_open(Case *opened, const Arguments *arguments, GBytes *content,
               const RepselProver *prover, GError **error);
void case_clear(Case *opened);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, case_clear)

/* A document that names the problem and the model, and has the precedence if that is not NULL. */
cJSON *case_json(const Case *opened, const char *format, const int *precedence);
/* Says so if the prover places any symbols itself. */
void case_admit(const Case *opened, const char *prover, int omitted);
