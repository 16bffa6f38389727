#pragma once

#include "repsel.h"

/* The subset as CSV, PNG and SMT-LIB. */
extern const RepselFormat drawing_formats[];

/* Reads the first two back. */
bool drawing_read_subset(const RepselTask *task, GBytes *content, GArray *examples, GError **error);
