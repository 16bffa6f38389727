/* Tasks and subsets from files. Both functions are as in RepselDomain. */
#pragma once

#include "repsel.h"

bool ordering_read(RepselTask *task, GBytes *content, const RepselOptions *options, GError **error);
bool ordering_read_subset(const RepselTask *task, GBytes *content, GArray *examples,
                          GError **error);
