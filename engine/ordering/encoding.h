/* The total orders of a task's items, as clauses. */
#pragma once

#include "solver/clauses.h"

/* Fails with REPSEL_ERROR_LIMIT if the items are too many. */
Clauses *order_clauses_new(const RepselTask *task, const RepselOptions *options, GError **error);
