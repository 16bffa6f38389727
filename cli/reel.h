/* The events of a job one at a time, from its recording or else from a run. Each goes to the file
 * that --record names as soon as it happens, so that a run that is killed still replays. */
#pragma once

#include "console.h"
#include "job.h"

typedef struct Reel Reel;

/* Touches no file unless the run can start. The job and the arguments must outlive the reel. */
Reel *reel_new(Job *job, const Arguments *arguments, GError **error);
void reel_free(Reel *reel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reel, reel_free)

/* The state after one more event; NULL if there are no more. */
const RepselState *reel_next(Reel *reel);

/* Closes the recording, and says so if it could not all be written. */
bool reel_close(Reel *reel);
/* After the last event: closes the recording, and hands over the result as outputs_deliver does. */
ExitCode reel_deliver(Reel *reel, bool print);
