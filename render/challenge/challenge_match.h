/* A challenge as it stands: all that its views read. */
#pragma once

#include "repsel.h"

typedef enum { PAR_SPACE, PAR_NETWORK, PAR_OPTIMUM, PAR_SETTLED } ParStage;

/* What the player is up against. Both subsets are proved representative, or NULL. */
typedef struct {
    ParStage stage;       /* what is being worked out */
    const char *space;    /* NULL until it is found, and if there is an obstacle */
    const char *obstacle; /* why the task makes no challenge */
    RepselState *network;
    int network_picks; /* certification added the rest of its subset */
    RepselState *best; /* the smallest found */
    int at_least;
} Par;

typedef enum { RULING_PENDING, RULING_REFUTED, RULING_PROVED, RULING_UNDECIDED } RulingKind;

/* What is known of the player's subset. */
typedef struct {
    RulingKind kind;
    RepselState *check; /* the last to end, which is of an earlier subset while one is pending */
    RepselClaim irreducible;
    int spare; /* if it is reducible, a pick that the others imply */
} Ruling;

typedef enum { RIVAL_NONE, RIVAL_NETWORK, RIVAL_BEST } ShownRival;

typedef struct {
    const RepselTask *task;
    RepselState *yours;
    Ruling ruling;
    Par par;
    int record; /* the size of the player's smallest proved subset; G_MAXINT before the first */
    int n_hints;
    bool peeked; /* at a rival's subset, before the record was set */

    ShownRival rival;
    bool showing_code;
} Match;

/* The witness on show, or NULL. */
static inline const RepselEvent *match_witness(const Match *match)
{
    return match->ruling.check ? match->ruling.check->witness : NULL;
}

/* The optimum is no more than anyone has achieved. */
static inline int match_at_most(const Match *match)
{
    const Par *par = &match->par;
    int most = MIN(match->record, par->best ? par->best->n_subset : match->task->n_examples);
    return par->network ? MIN(most, par->network->n_subset) : most;
}

/* Whether a representative subset of this size is proved to be a smallest. */
static inline bool match_is_optimal(const Match *match, int size)
{
    return match->par.best && size == match->par.at_least;
}
