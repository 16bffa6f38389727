/* Exact probabilities, by counting the orders that fit a subset. */
#pragma once

#include "domain.h"
#include "ordering/relations.h"

/* Fails with REPSEL_ERROR_LIMIT if the items are too many. */
Predictor *order_counter_new(const Ordering *ordering, GError **error);
