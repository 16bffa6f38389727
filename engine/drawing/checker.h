/* Proofs and exact counts for drawings. */
#pragma once

#include "domain.h"
#include "drawing/space.h"

Checker *drawing_checker_new(const RepselPicture *picture, const Space *space,
                             const RepselOptions *options, GError **error);
Predictor *drawing_counter_new(const RepselTask *task, const Space *space, GError **error);
