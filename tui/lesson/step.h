/* A step of a run, named by what happens in it: "start", "pick 3", "last candidate". */
#pragma once

#include "repsel.h"

typedef struct {
    const char *name;
    RepselEventKind event;
} StepKind;

/* Ends with an empty row. */
extern const StepKind step_kinds[];

enum { NUMBER_LAST = -1 };

typedef struct {
    int line;
    const StepKind *kind;
    int number; /* among those of its kind, from 1; or NUMBER_LAST */
} Step;

bool step_parse(Step *step, int line, const char *text, GError **error);
Step step_end(int line);
char *step_describe(Step step);
/* Its index in the log of the run called `run`, or -1. */
int step_find(Step step, const char *run, const GPtrArray *log, GError **error);
