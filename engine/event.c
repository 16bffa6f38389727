#include "event.h"

#include <math.h>

RepselEvent *event_new(RepselEventKind kind)
{
    RepselEvent *event = g_atomic_rc_box_new0(RepselEvent);
    event->kind = kind;
    event->plan.predictor = "network";
    event->least = NAN;
    event->programs = NAN;
    event->cost = -1;
    return event;
}

RepselEvent *repsel_event_ref(RepselEvent *event)
{
    return g_atomic_rc_box_acquire(event);
}

static void clear_event(gpointer data)
{
    RepselEvent *event = data;
    g_free(event->picks);
    g_free(event->predictions);
    for (int k = 0; k < event->n_members; k++)
        g_ref_string_release(event->committee[k].program_json);
    g_free(event->committee);
    g_free(event->program_text);
    g_free(event->program_json);
    g_free(event->wrong);
    g_free(event->dropped);
    g_free(event->scope);
    g_free(event->reason);
    g_free(event->conflict);
    g_free(event->suspects);
    for (int k = 0; k < event->n_open_holes; k++) {
        g_free(event->open_holes[k].name);
        for (int v = 0; v < 2; v++) {
            g_free(event->open_holes[k].values[v]);
            g_free(event->open_holes[k].texts[v]);
        }
    }
    g_free(event->open_holes);
}

void repsel_event_unref(RepselEvent *event)
{
    g_atomic_rc_box_release_full(event, clear_event);
}

const char *const status_names[] = {
    [REPSEL_RUNNING] = "running",   [REPSEL_SOLVED] = "solved",
    [REPSEL_SELECTED] = "selected", [REPSEL_UNSATISFIABLE] = "unsatisfiable",
    [REPSEL_TIMEOUT] = "timeout",   [REPSEL_CANCELLED] = "cancelled",
    [REPSEL_UNKNOWN] = "unknown",   NULL,
};

const char *const origin_names[] = {
    [REPSEL_BY_METHOD] = "selected", [REPSEL_BY_COUNTEREXAMPLE] = "counterexample",
    [REPSEL_BY_STALL] = "stall",     [REPSEL_BY_WITNESS] = "witness",
    [REPSEL_BY_HAND] = "hand",       NULL,
};

const char *repsel_status_name(RepselStatus status)
{
    return status_names[status];
}
