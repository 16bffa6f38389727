/* A sampler for any domain: its programs are the checker's witnesses against random suspects. */
#pragma once

#include "domain.h"

/* As RepselDomain.sampler_new. */
Sampler *dissent_sampler_new(const RepselTask *task, const void *space,
                             const RepselOptions *options, GError **error);
