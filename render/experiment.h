/* Many RepselTrials, summed up by method: the paper's Figures 5, 7 and 8. */
#pragma once

#include "json.h"
#include "repsel.h"

typedef struct {
    const char *method;
    int tasks, solved;
    int representative, unproved; /* tasks */
    int first_right;              /* tasks solved by the first call of the solver */
    double selected, subset;      /* means */
    double mean, median, p95;     /* seconds */
} Summary;

typedef struct {
    char *title;
    GArray *trials;
    int tasks;
    double examples; /* of all the tasks together */
} Experiment;

Experiment *experiment_new(const char *title);
void experiment_free(Experiment *experiment);

/* A Summary for each method, in the order of their first trials. */
GArray *experiment_summarize(const Experiment *experiment);

/* A table under its title. */
char *experiment_text(const Experiment *experiment);
cJSON *experiment_json(const Experiment *experiment);
cJSON *trial_json(const RepselTrial *trial);
