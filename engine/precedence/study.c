#include "precedence/study.h"

#include "budget.h"
#include "error.h"
#include "parallel.h"
#include "precedence/list.h"

struct Study {
    const RepselStudy *options;
    ProblemList *list;
    Samples *samples;
    bool only_reacting;
    Visit visit;
    void *data;
    GMutex lock; /* over the rest */
    int done;
    GError *failure;
};

Study *study_open(const RepselStudy *options, GError **error)
{
    g_autoptr(Study) study = g_new(Study, 1);
    *study = (Study){options, list_load(options->list, error), .samples = samples_new()};
    g_mutex_init(&study->lock);
    if (!study->list)
        return NULL;
    for (const char *const *path = options->data; path && *path; path++)
        if (!samples_load(study->samples, *path, error))
            return NULL;
    for (int k = 0; k < study_size(study); k++)
        samples_of(study->samples, study->list->names->pdata[k]); /* so that threads only read */
    return g_steal_pointer(&study);
}

void study_close(Study *study)
{
    g_clear_pointer(&study->list, list_free);
    g_hash_table_unref(study->samples);
    g_mutex_clear(&study->lock);
    g_free(study);
}

int study_size(const Study *study)
{
    return (int)study->list->names->len;
}

void study_fail(Study *study, GError *error)
{
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&study->lock);
    if (study->failure)
        g_error_free(error);
    else
        study->failure = error;
}

static bool is_cancelled(const Study *study)
{
    return budget_cancelled(&(Budget){.cancelled = study->options->prover.cancelled});
}

static bool goes_on(Study *study)
{
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&study->lock);
    if (study->options->report)
        study->options->report(study->done++, study_size(study), study->options->user_data);
    return !study->failure && !is_cancelled(study);
}

static void visit_one(int index, void *data)
{
    Study *study = data;
    const char *name = study->list->names->pdata[index];
    GArray *samples = samples_of(study->samples, name);
    if (!goes_on(study) || (study->only_reacting && !samples_differ(samples)))
        return;
    GError *error = NULL;
    g_autoptr(RepselProblem) problem =
        list_open(study->list, index, &study->options->prover, &error);
    if (problem && samples_check(samples, problem, &error))
        study->visit(problem, name, index, samples, study->data);
    else
        study_fail(study, error);
}

bool study_visit(Study *study, bool only_reacting, Visit visit, void *data, GError **error)
{
    study->only_reacting = only_reacting;
    study->visit = visit;
    study->data = data;
    for_each_in_parallel(study_size(study), study->options->jobs, visit_one, study);
    g_autoptr(GError) failure = g_steal_pointer(&study->failure);
    if (is_cancelled(study))
        return fail(error, REPSEL_ERROR_SOLVER, "interrupted");
    if (!failure)
        return true;
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}
