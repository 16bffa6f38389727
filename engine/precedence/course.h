/* How the graph network learns from collected attempts, or from teachers. */
#pragma once

#include "nn/trainer.h"
#include "precedence/graph.h"

/* One problem to learn from. */
typedef struct {
    ProblemGraph *graph;
    GArray *samples;
    float *target; /* costs to imitate, in place of the samples; or NULL */
} Drill;

typedef struct {
    GPtrArray *taught, *held_out; /* of Drills */
    bool imitated;                /* they have targets */
} Syllabus;

/* The syllabus must outlive it. */
Course gcn_course(const Syllabus *syllabus);
