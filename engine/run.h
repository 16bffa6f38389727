/* A run's insides, shared by its phases: selection in run.c, then cegis.c, then proof.c. A phase is
 * a function that makes one event and names the phase to follow. */
#pragma once

#include "counterexample.h"
#include "domain.h"
#include "event.h"
#include "selector.h"

typedef RepselEvent *(*Phase)(RepselRun *run);

struct RepselRun {
    const RepselTask *task;
    const RepselDomain *domain;
    RepselOptions options;
    RepselPlan plan;
    const NamedSpace *space;
    RepselState *state;
    Phase phase; /* NULL once finished */

    GArray *added, *removed; /* of ints: what a fork's first step changes; else NULL */
    Selector *selector;
    Chooser *chooser;
    Synthesizer *synthesizer; /* made when first needed, as is the checker */
    int n_constrained;        /* how much of the subset it has been given */
    bool settled;             /* time ran out, and the candidate is the best there was */
    Checker *checker;
    int n_checked;   /* how much of the subset it has been given */
    int n_essential; /* how much of the subset has been found impossible to drop */
    RepselClaim representative, irreducible;

    Budget budget;
    int solver_calls;
    RepselSeconds seconds;
    gint64 clock;
};

/* Follows the first event: selects, unless the task plainly has no program. */
RepselEvent *screen_step(RepselRun *run);
RepselEvent *cegis_step(RepselRun *run);
/* For when time has run out: the synthesizer's best program, or NULL if it has none. */
RepselEvent *cegis_settle(RepselRun *run);
/* Does whatever proof was asked for, and then finishes. */
RepselEvent *proof_step(RepselRun *run);

/* Books the time since the last call to one of the run's accounts. */
void run_charge(RepselRun *run, double *account);
/* An event that holds the program and its mistakes. Frees the program. */
RepselEvent *run_judge(RepselRun *run, RepselEventKind kind, void *program);
bool run_fits_subset(const RepselRun *run, const RepselEvent *judged);
/* Adds `count` of the program's mistakes to the subset, spread over all of them. */
void run_add_mistakes(RepselRun *run, const RepselEvent *judged, int count, RepselOrigin origin);
/* Takes over `reason`, which may be NULL. */
RepselEvent *run_finish(RepselRun *run, RepselStatus status, char *reason);
/* Finishes because no program fits the subset. */
RepselEvent *run_refute(RepselRun *run);
/* Finishes after ANSWER_STOPPED or, if there is an error, ANSWER_FAILED. */
RepselEvent *run_give_up(RepselRun *run, const GError *error);
