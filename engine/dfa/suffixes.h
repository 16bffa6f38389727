/* The paper's heuristic h1 for DFAs. */
#pragma once

#include "repsel.h"

/* In the tree of the reversed strings, marks one string from each highest node whose strings all
 * share a label. A string that ends at a node of mixed labels stands for itself. */
void take_by_suffix(const RepselTask *task, bool *taken);
