/* A domain that a user of the library gives as callbacks. */
#pragma once

#include "domain.h"

/* The data of such a task. Each has a RepselDomain of its own, to speak in the user's words. */
typedef struct {
    RepselCustom callbacks;
    void *data;
    RepselDomain domain;
    bool *outputs;
    char *scope;
} Custom;

/* Each is as in RepselDomain. */
Synthesizer *custom_synthesizer_new(const RepselTask *task, const void *space,
                                    const RepselOptions *options, GError **error);
Sampler *custom_sampler_new(const RepselTask *task, const void *space, const RepselOptions *options,
                            GError **error);
Checker *custom_checker_new(const RepselTask *task, const void *space, const RepselOptions *options,
                            GError **error);
