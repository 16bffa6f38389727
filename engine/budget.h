/* What a search may spend, and how it can end. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

typedef enum {
    ANSWER_FOUND,
    ANSWER_NONE,    /* proved: there is nothing to find */
    ANSWER_STALLED, /* the conflicts ran out; the search can go on */
    ANSWER_STOPPED, /* cancelled or out of time; the searcher must be discarded */
    ANSWER_FAILED,  /* an error is set; the searcher must be discarded */
} Answer;

/* Conflicts measure work, so a stall repeats exactly from run to run. The deadline does not. */
typedef struct {
    unsigned conflicts;           /* 0: no limit */
    gint64 deadline;              /* in g_get_monotonic_time(); 0: none */
    const atomic_bool *cancelled; /* may be NULL */
} Budget;

static inline bool budget_cancelled(const Budget *budget)
{
    return budget->cancelled && atomic_load(budget->cancelled);
}

static inline bool budget_must_stop(const Budget *budget)
{
    return budget_cancelled(budget) ||
           (budget->deadline && g_get_monotonic_time() >= budget->deadline);
}
