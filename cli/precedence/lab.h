/* Keeps a Docket up to date. It reads the problem, and then runs the prover under each order that
 * has no result, one at a time and on a thread, so that its owner never waits. */
#pragma once

#include "options.h"
#include "precedence/docket.h"

typedef struct Lab Lab;

/* Of the arguments it uses --order, the seed and the prover. They and the model's name must outlive
 * it. Fails only on a bad model, and starts no thread. */
Lab *lab_new(RepselFile file, const char *model, const Arguments *arguments, GError **error);
/* One that starts afresh on the same problem. NULL if the model can no longer be read. */
Lab *lab_new_like(const Lab *lab);
/* Stops the prover, and waits for that. */
void lab_free(Lab *lab);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lab, lab_free)

const Docket *lab_docket(const Lab *lab);

/* Never waits. Returns -1 if nothing is left to do, and otherwise a descriptor that is readable
 * when it is time to call again. */
int lab_update(Lab *lab);
/* Waits until nothing is left to do. Fails if the problem could not be read. */
bool lab_await(Lab *lab, GError **error);
/* The docket's text on standard output, and any trouble with the prover on standard error. */
void lab_print(const Lab *lab);

/* Makes a copy of the precedence yours. A run that no order now needs is stopped. */
void lab_try(Lab *lab, const int *precedence, const char *origin);
/* Goes back to the order that was yours before. False if there was none. */
bool lab_undo(Lab *lab);
