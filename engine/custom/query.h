/* Puts questions to a user's callbacks, and takes no program on trust. */
#pragma once

#include "custom/custom.h"

/* Goes to `find_witness` if the query has suspects, and else to `find`. On ANSWER_FOUND the caller
 * owns `*program`, unless `program` is NULL. */
Answer query_ask(const RepselTask *task, RepselQuery query, const Budget *budget, void **program,
                 GError **error);
