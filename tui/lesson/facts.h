/* What a placeholder can ask of a run. */
#pragma once

#include "slide/exhibit.h"

typedef struct {
    const RepselState *state;
    int example;            /* the one in question, or -1; for a problem, an OrderName */
    const GArray *compared; /* of Moments */
    const Docket *docket;   /* in place of the state, for a problem */
} Subject;

typedef struct {
    char *text;    /* to be freed; NULL if the subject has no such fact */
    double number; /* NAN for words */
} Value;

typedef struct {
    const char *name;
    Value (*of)(const Subject *subject);
} Fact;

/* Each ends with an empty row. */
extern const Fact fact_table[], problem_fact_table[];

/* NULL if there is none. */
const Fact *fact_named(const char *name, bool of_problem);
