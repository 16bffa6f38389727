/* Varied programs of a bounded space that fit a subset, for the committee. */
#pragma once

#include "domain.h"

/* As RepselDomain.sampler_new. */
Sampler *drawing_sampler_new(const RepselTask *task, const void *space,
                             const RepselOptions *options, GError **error);
