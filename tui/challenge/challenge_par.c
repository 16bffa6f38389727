#include "challenge_par.h"

enum { MOST_EXAMPLES = 2000 };

struct Scout {
    const RepselTask *task;
    RepselOptions options;
    atomic_bool cancelled;
    GThread *thread;
    GError *obstacle;
    GMutex lock;
    Par par; /* under the lock */
};

static RepselState *final_state(const RepselTask *task, const RepselOptions *options)
{
    g_autoptr(GPtrArray) log = repsel_run_log(task, options, NULL);
    if (!log)
        return NULL;
    RepselState *state = repsel_state_new(task);
    repsel_state_seek(state, (RepselEvent **)log->pdata, (int)log->len);
    return state;
}

RepselState *state_of_examples(const RepselTask *task, const char *space, const GArray *examples)
{
    return final_state(task,
                       &(RepselOptions){.given = examples, .select_only = true, .space = space});
}

static void find_space(Scout *scout, Par *par)
{
    const RepselTask *task = scout->task;
    par->space = repsel_proving_space(task, &scout->options, &scout->obstacle);
    if (par->space && task->n_examples > MOST_EXAMPLES) {
        par->space = NULL;
        g_set_error(&scout->obstacle, REPSEL_ERROR, REPSEL_ERROR_LIMIT,
                    "%d %ss are too many to pick from by hand; the most is %d", task->n_examples,
                    repsel_task_terms(task)->example, MOST_EXAMPLES);
    }
    par->obstacle = scout->obstacle ? scout->obstacle->message : NULL;
    scout->options.space = par->space;
}

static void run_network(Scout *scout, Par *par)
{
    RepselOptions options = repsel_options_for_proof(&scout->options);
    options.method = NULL;
    options.committee = scout->options.committee;
    options.model = scout->options.model;
    options.threshold = scout->options.threshold;
    options.certify = true;
    g_autoptr(RepselState) state = final_state(scout->task, &options);
    if (!state || state->last->representative != REPSEL_YES)
        return;
    par->network_picks = state->n_by_origin[REPSEL_BY_METHOD];
    par->network = g_steal_pointer(&state);
}

static void find_optimum(Scout *scout, Par *par)
{
    g_autoptr(RepselOptimum) optimum = repsel_optimum(scout->task, &scout->options, NULL);
    if (!optimum)
        return;
    par->at_least = optimum->at_least;
    par->best = state_of_examples(scout->task, par->space, optimum->subset);
}

static gpointer explore(gpointer data)
{
    static void (*const stages[])(Scout *, Par *) = {
        [PAR_SPACE] = find_space, [PAR_NETWORK] = run_network, [PAR_OPTIMUM] = find_optimum};
    Scout *scout = data;
    for (Par par = {}; par.stage < PAR_SETTLED && !scout->cancelled;) {
        stages[par.stage](scout, &par);
        par.stage = par.obstacle ? PAR_SETTLED : par.stage + 1;
        g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&scout->lock);
        scout->par = par;
    }
    return NULL;
}

Scout *scout_new(const RepselTask *task, const RepselOptions *options)
{
    Scout *scout = g_new0(Scout, 1);
    scout->task = task;
    scout->options = *options;
    scout->options.cancelled = &scout->cancelled;
    g_mutex_init(&scout->lock);
    scout->thread = g_thread_new("scout", explore, scout);
    return scout;
}

void scout_free(Scout *scout)
{
    scout->cancelled = true;
    g_thread_join(scout->thread);
    g_mutex_clear(&scout->lock);
    g_clear_pointer(&scout->par.network, repsel_state_free);
    g_clear_pointer(&scout->par.best, repsel_state_free);
    g_clear_error(&scout->obstacle);
    g_free(scout);
}

Par scout_report(Scout *scout)
{
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&scout->lock);
    return scout->par;
}
