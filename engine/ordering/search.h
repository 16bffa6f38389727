/* Synthesis and proof by topological sorting. */
#pragma once

#include "domain.h"

Synthesizer *sorting_synthesizer_new(const RepselTask *task);
/* `scope` must outlive the checker. */
Checker *sorting_checker_new(const RepselTask *task, const char *scope);
