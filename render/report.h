/* A finished run as plain text. */
#pragma once

#include "repsel.h"

/* The program, or the subset if none was asked for, under comments that sum up the run. */
char *report_text(const RepselState *state);

/* How the run ended, in a phrase such as "no program in this space (paper)". */
char *report_verdict(const RepselState *state);

/* "120 selected + 2 counterexamples" */
char *report_subset(const RepselState *state);

/* What has been proved of the subset, as in "not representative among all orders"; or NULL. */
char *report_proof(const RepselState *state);

/* Appends the lines of a candidate's or a witness's program, fit for a terminal. */
void report_append_program(GString *text, const RepselEvent *event);
