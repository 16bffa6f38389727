#pragma once

#include "domain.h"

/* The weights and the picture must outlive the predictor. */
Predictor *drawing_predictor_new(const RepselPicture *picture, const Weights *weights,
                                 GError **error);
