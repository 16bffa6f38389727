#pragma once

#include "domain.h"
#include "ordering/relations.h"

/* Fails with REPSEL_ERROR_LIMIT if the task is too large for the network. */
Predictor *order_predictor_new(const Ordering *ordering, const Weights *weights, GError **error);
