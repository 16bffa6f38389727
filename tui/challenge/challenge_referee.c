#include "challenge_referee.h"

#include "worker.h"

enum { FEW_EXAMPLES = 100 };

struct Referee {
    const RepselTask *task;
    RepselOptions options;
    Ruling *ruling;
    GArray *judged;  /* the worker's subset */
    GArray *waiting; /* a newer one, for when the worker has stopped; or NULL */
    Worker *worker;  /* or NULL */
    GPtrArray *log;
};

Referee *referee_new(const RepselTask *task, const RepselOptions *options, Ruling *ruling)
{
    Referee *referee = g_new(Referee, 1);
    *referee = (Referee){task, repsel_options_for_proof(options), ruling,
                         .log = g_ptr_array_new_with_free_func((GDestroyNotify)repsel_event_unref)};
    referee->options.check = true;
    /* A domain's own search may know too much: an order of its making breaks just one relation,
     * and always a needed one. A general solver leaves the thinking to the player. */
    if (task->n_examples <= FEW_EXAMPLES)
        referee->options.solver = "z3";
    return referee;
}

void referee_free(Referee *referee)
{
    g_clear_pointer(&referee->worker, worker_free);
    g_clear_pointer(&referee->judged, g_array_unref);
    g_clear_pointer(&referee->waiting, g_array_unref);
    g_clear_pointer(&referee->ruling->check, repsel_state_free);
    g_ptr_array_unref(referee->log);
    g_free(referee);
}

void referee_submit(Referee *referee, GArray *examples)
{
    g_clear_pointer(&referee->waiting, g_array_unref);
    referee->waiting = g_array_copy(examples);
    *referee->ruling = (Ruling){RULING_PENDING, .check = referee->ruling->check};
    if (referee->worker)
        worker_cancel(referee->worker);
}

static void start(Referee *referee, bool minimize)
{
    referee->options.given = referee->judged;
    referee->options.minimize = minimize;
    g_ptr_array_set_size(referee->log, 0);
    referee->worker = worker_new(referee->task, &referee->options, NULL, NULL);
    if (referee->worker)
        worker_start(referee->worker, referee->log);
    else if (!minimize)
        referee->ruling->kind = RULING_UNDECIDED;
}

static const RepselEvent *latest(const Referee *referee)
{
    return referee->log->pdata[referee->log->len - 1];
}

static void rule(Referee *referee)
{
    static const RulingKind kinds[] = {[REPSEL_UNPROVED] = RULING_UNDECIDED,
                                       [REPSEL_YES] = RULING_PROVED,
                                       [REPSEL_NO] = RULING_REFUTED};
    Ruling *ruling = referee->ruling;
    g_clear_pointer(&ruling->check, repsel_state_free);
    ruling->check = repsel_state_new(referee->task);
    repsel_state_seek(ruling->check, (RepselEvent **)referee->log->pdata, (int)referee->log->len);
    ruling->kind = kinds[latest(referee)->representative];
    if (ruling->kind == RULING_PROVED)
        start(referee, true);
}

static void find_spare(Referee *referee)
{
    Ruling *ruling = referee->ruling;
    ruling->irreducible = latest(referee)->irreducible;
    for (guint k = 0; k < referee->log->len; k++) {
        const RepselEvent *event = referee->log->pdata[k];
        if (event->n_dropped) {
            ruling->irreducible = REPSEL_NO;
            ruling->spare = event->dropped[0];
        }
    }
}

int referee_update(Referee *referee)
{
    if (referee->worker)
        worker_collect(referee->worker, referee->log);
    if (referee->worker && latest(referee)->kind == REPSEL_FINISHED) {
        g_clear_pointer(&referee->worker, worker_free);
        if (!referee->waiting)
            (referee->options.minimize ? find_spare : rule)(referee);
    }
    if (!referee->worker && referee->waiting) {
        g_clear_pointer(&referee->judged, g_array_unref);
        referee->judged = g_steal_pointer(&referee->waiting);
        start(referee, false);
    }
    return referee->worker ? worker_fd(referee->worker) : -1;
}
