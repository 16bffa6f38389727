/* What a challenge says to its player. Free the sentences with g_free. */
#pragma once

#include "challenge_match.h"
#include "text.h"

/* "12 (9 picked + 3 to certify)" */
Phrase challenge_network_score(const Match *match);
/* "8", or "7 to 12" while it is not proved */
Phrase challenge_optimum_score(const Match *match);

/* An example with its right output, as in "(3,7) is ink". */
char *challenge_fact(const RepselTask *task, int example);
/* Where the player stands, and what to do next. */
char *challenge_narrate(const Match *match);
