#pragma once

#include "repsel.h"

/* Reads back a subset that was exported as CSV or PNG. */
bool drawing_read_subset(const RepselTask *task, GBytes *content, GArray *examples, GError **error);
