/* Finds an example by what a person types. */
#pragma once

#include "repsel.h"

/* The example of that name; else one whose name differs only in case, spaces and brackets; else the
 * first whose name contains it; else -1. */
int lookup_example(const RepselTask *task, const char *typed);
