#pragma once

#include "domain.h"

/* The synthesizer of `--space any`. Its programs are RepselDrawings that ink no blank pixel. The
 * task must outlive it. */
Synthesizer *any_synthesizer_new(const RepselTask *task, const RepselOptions *options,
                                 GError **error);
