/* How the graph network learns from collected attempts. */
#pragma once

#include "nn/trainer.h"
#include "precedence/graph.h"

/* One problem that reacts to the precedence. */
typedef struct {
    ProblemGraph *graph;
    GArray *samples;
} Drill;

typedef struct {
    GPtrArray *taught, *held_out; /* of Drills */
} Syllabus;

/* The syllabus must outlive it. */
Course gcn_course(const Syllabus *syllabus);
