/* Sketches on Z3. Each is as in RepselDomain. */
#pragma once

#include "domain.h"

Synthesizer *sketch_synthesizer_new(const RepselTask *task, const void *space,
                                    const RepselOptions *options, GError **error);
Checker *sketch_checker_new(const RepselTask *task, const void *space, const RepselOptions *options,
                            GError **error);
Sampler *sketch_sampler_new(const RepselTask *task, const void *space, const RepselOptions *options,
                            GError **error);
